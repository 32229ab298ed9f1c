import queue
import re
import signal
import subprocess
import sys
import webbrowser

import httpx
import pytest
import uvicorn

from twofold.cli.main import main
from twofold.server.serving import listen


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_it_serves_until_ctrl_c_and_frees_its_port():
    command = [sys.executable, "-m", "twofold", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stderr.readline())
            page = httpx.get(address[0], timeout=60, trust_env=False)
        finally:
            server.send_signal(signal.SIGINT)
        complaints = [line for line in server.stderr if "compiling the engine" not in line]
        assert (complaints, server.wait()) == ([], 0)
    assert "<canvas" in page.text
    listen(int(address[1])).close()


def test_it_opens_the_browser_at_a_loopback_address(monkeypatch):
    opened, bound = queue.Queue(), []
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(
        uvicorn.Server, "run", lambda _, sockets: bound.extend(sockets[0].getsockname())
    )
    assert main(["web", "--port", "0"]) == 0
    assert bound[0] == "127.0.0.1"
    assert opened.get(timeout=60) == f"http://127.0.0.1:{bound[1]}/"


def test_a_taken_port_is_named(capsys):
    with listen(0) as taken:
        port = taken.getsockname()[1]
        assert main(["web", "--port", str(port), "--no-open"]) == 2
    assert f"port {port} is taken" in capsys.readouterr().err


@pytest.mark.parametrize("option", [["--allow-origin", "*"], ["--bot", "cmd:true"]])
def test_it_takes_no_wildcard_and_no_outside_bot(capsys, option):
    assert main(["web", "--port", "0", "--no-open", *option]) == 2
    assert f"{option[1]!r} is not" in capsys.readouterr().err
