"""The one place where a user's bytes become text, and where that text is made safe to show.

UTF-8 is read with or without a byte-order mark, and so is UTF-16, which Windows PowerShell's `>`
writes. A byte that fits neither becomes U+FFFD.
"""

import io
from json import detect_encoding


def decode_text(data: bytes) -> str:
    """The text of a file or a request's body."""
    return data.decode(detect_encoding(data), "replace")


def text_stream(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The same for a pipe, whose lines are wanted as they arrive. Waits for the first bytes."""
    return io.TextIOWrapper(stream, detect_encoding(stream.peek(4)), "replace")


def printable(text: str, stand_in: str = " ") -> str:
    """A user's text with its control characters replaced, so that it cannot steer a terminal."""
    return "".join(letter if letter.isprintable() else stand_in for letter in text)
