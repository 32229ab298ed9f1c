"""How much a request may send, how long it may take, and how many may be in hand at once."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

Result = TypeVar("Result")

RETRY_SOON = {"Retry-After": "1"}


class Limits(NamedTuple):
    """The server's limits on sizes, counts and times."""

    body_bytes: int = 2 * 2**20  # The longest possible 4x4 game takes 1.5 MB.
    review_moves: int = 150_000
    boards_in_hand: int = 64
    games_in_hand: int = 24
    answer_seconds: float = 60  # Room for the first answer, which waits for the compiler.
    review_seconds: float = 30 * 60


class RequestCounter:
    """Counts the requests in hand, and refuses any over the limit."""

    def __init__(self, count: int, what: str) -> None:
        self._count, self._what = count, what
        self._taken = 0

    @contextmanager
    def take(self) -> Iterator[None]:
        if self._taken >= self._count:
            reason = f"the server is already working on {self._count} {self._what}: ask again soon"
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, reason, RETRY_SOON)
        self._taken += 1
        try:
            yield
        finally:
            self._taken -= 1


async def read_body(request: Request, limits: Limits) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.answer_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.body_bytes:
                    raise HTTPException(
                        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                        f"the server takes a game of up to {limits.body_bytes:,} bytes;"
                        " `twofold replay` and `twofold review` take larger ones",
                    )
    except TimeoutError:
        reason = f"the body did not arrive in {limits.answer_seconds:g} seconds"
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT, reason) from None
    return bytes(body)


async def while_wanted(
    request: Request, work: Coroutine[Any, Any, Result], seconds: float
) -> Result:
    """The work's result. It is cancelled if the client leaves, or the time runs out."""
    working, leaving = asyncio.create_task(work), asyncio.create_task(_disconnection(request))
    try:
        done, _ = await asyncio.wait(
            [working, leaving], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
        )
    finally:
        working.cancel()
        leaving.cancel()
    if working in done:
        return working.result()
    if leaving in done:
        raise ClientDisconnect
    raise HTTPException(
        HTTPStatus.SERVICE_UNAVAILABLE,
        f"there was no answer in {seconds:g} seconds. The engine may still be compiling: ask again",
        RETRY_SOON,
    )


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
