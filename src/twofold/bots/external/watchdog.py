"""A small process that kills a bot if the process that started the bot is killed.

It reads the bot's process id, a line at a time; 0 means none. Its input ends when its parent does.
"""

import contextlib
import os
import signal
import sys


def kill_process_group(pid: int) -> None:
    """Kill a process that leads its own group, and all that it started."""
    if sys.platform == "win32":
        os.system(f"taskkill /F /T /PID {pid} >NUL 2>&1")
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def main() -> None:
    pid = 0
    for line in sys.stdin:
        pid = int(line)
    if pid:
        kill_process_group(pid)


if __name__ == "__main__":
    main()
