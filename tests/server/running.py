"""The real server, in a thread, on a free port."""

import contextlib
import threading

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
