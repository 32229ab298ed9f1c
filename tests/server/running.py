"""The real server, in a thread, on a free port."""

import contextlib
import threading

import httpx

from twofold.server.serving import address_of, listen, server_for


@contextlib.contextmanager
def running(app):
    server = server_for(app)
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()


@contextlib.contextmanager
def client_of(app):
    with (
        running(app) as address,
        httpx.Client(base_url=address, timeout=300, trust_env=False) as client,
    ):
        yield client
