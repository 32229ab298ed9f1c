"""What the server answers: the page's own files and the API, to requests from this machine."""

import mimetypes
from collections.abc import Collection
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Router
from starlette.staticfiles import StaticFiles

from twofold.rules.errors import TwofoldError
from twofold.server.advisers import Advisers
from twofold.server.api import Api
from twofold.server.bots import BotList
from twofold.server.headers import SecurityHeaders
from twofold.server.limits import Limits
from twofold.server.origins import OriginGuard
from twofold.server.page_books import BOOK_ROUTES

PAGE_FOLDER = Path(__file__).parent.parent / "web"
LOOPBACK = "127.0.0.1"


def create_app(
    advisers: Advisers | None = None,
    *,
    bots: BotList | None = None,
    origins: Collection[str] = (),
    limits: Limits | None = None,
    warm_up: bool = False,
) -> Starlette:
    """The server as an ASGI app. Pages at `origins` may use the API."""
    # Windows' registry may call scripts plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    advisers = advisers or Advisers()
    api = Api(advisers, bots or BotList(), limits or Limits())
    page = StaticFiles(directory=PAGE_FOLDER, html=True)
    routes = [*api.routes, *BOOK_ROUTES]
    return Starlette(
        # As a default and not a route, the page leaves a wrong method on the API its 405.
        routes=[Mount("/", Router(routes, redirect_slashes=False, default=page))],
        middleware=[
            Middleware(SecurityHeaders),
            # Any other name means that somebody's domain has been pointed at this machine.
            Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]),
            Middleware(OriginGuard, allowed=origins),
            Middleware(
                CORSMiddleware,
                allow_origins=origins,
                allow_methods=["GET", "POST"],
                allow_private_network=True,
            ),
        ],
        exception_handlers={TwofoldError: _refuse, ClientDisconnect: _refuse},
        lifespan=(lambda _: advisers.warming_up()) if warm_up else None,
    )


async def _refuse(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), HTTPStatus.BAD_REQUEST)
