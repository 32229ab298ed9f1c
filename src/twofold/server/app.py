"""What the server answers: the page's own files, to requests addressed to this machine."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from twofold.server.headers import SecurityHeaders

PAGE_FOLDER = Path(__file__).parent.parent / "web"
LOOPBACK = "127.0.0.1"


def create_app() -> Starlette:
    # Windows' registry may call scripts plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    return Starlette(
        routes=[Mount("/", StaticFiles(directory=PAGE_FOLDER, html=True))],
        middleware=[
            Middleware(SecurityHeaders),
            # Any other name means that somebody's domain has been pointed at this machine.
            Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]),
        ],
    )
