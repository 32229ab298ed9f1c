"""Listening on loopback, and running an app there."""

import errno
import os
import socket

import uvicorn
from starlette.types import ASGIApp

from twofold.rules.errors import TwofoldError
from twofold.server.app import LOOPBACK

SHUTDOWN_SECONDS = 2


def listen(port: int) -> socket.socket:
    """A socket on this port and no other, since a browser keeps each port's saves apart."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise TwofoldError(
                f"port {port} is taken. If Twofold is already running, open"
                f" http://{LOOPBACK}:{port}/; if not, free the port, or choose another with --port"
                " (each port has its own saved games)"
            ) from None
        reason = os.strerror(error.errno) if error.errno else error
        raise TwofoldError(f"cannot listen on port {port}: {reason}") from None
    # asyncio sets this only on sockets of its own making. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


class _PromptServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up first, so that a review ends as if its client had left, with no traceback."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def server_for(app: ASGIApp) -> uvicorn.Server:
    """A uvicorn server for the app. Start it with `run([listener])`."""
    return _PromptServer(
        uvicorn.Config(
            app,
            log_level="warning",
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
    )
