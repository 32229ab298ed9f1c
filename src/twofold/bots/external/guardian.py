"""A tiny process that kills a bot whose owner was killed too suddenly to do so.

It reads a process id a line, 0 for none. Its input ends when the owner does.
"""

import contextlib
import os
import signal
import sys


def kill_family(pid: int) -> None:
    """Kill a process that leads its own group, and all that it started."""
    if sys.platform == "win32":
        os.system(f"taskkill /F /T /PID {pid} >NUL 2>&1")
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def main() -> None:
    ward = 0
    for line in sys.stdin:
        ward = int(line)
    if ward:
        kill_family(ward)


if __name__ == "__main__":
    main()
