"""Which other sites' pages may ask the server: none, but for those that its user names."""

import logging
from collections.abc import Collection
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from twofold.rules.errors import InvalidError, quoted

_USUAL_PORTS = {"http": 80, "https": 443}
_PAGE_PATHS = ("/", "/index.html")


def parse_origin(address: str) -> str:
    """The origin of a page's address, spelled as a browser sends it."""
    try:
        parts = urlsplit(address.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    # Any site can give itself the origin `null`, which is also that of a page on disk.
    if not host or "*" in host or parts.scheme not in _USUAL_PORTS:
        raise InvalidError(
            f"{quoted(address)} is not the address of one served page, like http://localhost:8000"
        )
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, _USUAL_PORTS[parts.scheme]) else f"{origin}:{port}"


class OriginGuard:
    """Refuses requests from other origins. CORS alone would hide the answer, but do the work."""

    def __init__(self, app: ASGIApp, allowed: Collection[str]) -> None:
        self._app, self._allowed = app, allowed
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or self._is_allowed(Headers(scope=scope), scope["path"]):
            await self._app(scope, receive, send)
            return
        origin = Headers(scope=scope).get("origin")
        page = f"a page at {quoted(origin)}" if origin else "another site's page"
        reason = f"{page} may not use this server, unless `twofold web --allow-origin` names it"
        if not self._has_warned:  # The browser hides the reason from the page that asked.
            self._has_warned = True
            logging.getLogger("twofold").warning("twofold: %s", reason)
        await PlainTextResponse(reason, HTTPStatus.FORBIDDEN)(scope, receive, send)

    def _is_allowed(self, headers: Headers, path: str) -> bool:
        if (origin := headers.get("origin")) is not None:
            return origin in self._allowed or origin == f"http://{headers['host']}"
        # An image, a script or a link names no origin, but the browser says whose it is.
        if headers.get("sec-fetch-site", "none") in ("none", "same-origin"):
            return True
        return headers.get("sec-fetch-mode") == "navigate" and path in _PAGE_PATHS
