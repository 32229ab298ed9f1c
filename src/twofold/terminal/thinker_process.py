"""The far end of a `Thinker`. It leaves when its input closes, so it never outlives the game."""

import os
import pickle
import sys
import threading
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

from twofold.bots.loading import load_bot
from twofold.rules.errors import TwofoldError


def serve(spec: str) -> None:
    requests, replies = _take_pipes()
    questions: SimpleQueue[Any] = SimpleQueue()
    cleanup = ExitStack()
    threading.Thread(target=_listen, args=(requests, questions, cleanup), daemon=True).start()
    bot = None
    while True:
        question, subject = questions.get()
        try:
            bot = bot or cleanup.enter_context(load_bot(spec))
            reply = pickle.dumps(question(bot, subject))
        except Exception as error:
            cause = str(error) if isinstance(error, TwofoldError) else repr(error)
            reply = pickle.dumps(TwofoldError(cause))
        replies.write(reply)
        replies.flush()


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep standard input and output for ourselves, where no `print` can reach them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: BinaryIO, questions: SimpleQueue[Any], cleanup: ExitStack) -> None:
    try:
        with cleanup, suppress(EOFError):
            while True:
                questions.put(pickle.load(requests))
    finally:
        os._exit(0)  # The main thread may be deep in a compiler or a search.


if __name__ == "__main__":
    serve(sys.argv[1])
