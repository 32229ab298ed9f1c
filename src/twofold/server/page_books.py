"""The scripts that bring the page its books. The wheel leaves them out, as it has the books."""

import base64
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twofold.data import read_data

_FOLDER = Path(__file__).parent.parent / "solve" / "books"


def _script(request: Request) -> Response:
    """As `dataScript` writes it, since the page's offline copy checks each file's hash."""
    name = Path(request.url.path).stem
    text = base64.b64encode((_FOLDER / name).read_bytes()).decode()
    script = f'(globalThis[Symbol.for("twofold data {name}")] ??= []).push("{text}");\n'
    return Response(script, media_type="text/javascript")


BOOK_ROUTES = [
    Route(f"/data/{name}.book.js", _script) for name in read_data("champion")["pageBooks"]
]
