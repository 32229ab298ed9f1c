import json
import queue
import re
import signal
import subprocess
import sys
import webbrowser

import httpx
import pytest
import uvicorn

from tests.server.running import client_of
from twofold.cli import web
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


@pytest.mark.parametrize("option", [["--allow-origin", "*"], ["--bot", "nobody"]])
def test_it_takes_no_wildcard_and_no_unknown_bot(capsys, option):
    assert main(["web", "--port", "0", "--no-open", *option]) == 2
    assert f"{option[1]!r} is not" in capsys.readouterr().err


def test_the_command_lines_bot_plays_and_a_request_can_name_no_other_file(tmp_path, monkeypatch):
    for name in ("Mine.py", "other.py"):
        (tmp_path / name).write_text("def choose(board):\n    return 'right'\n")
    monkeypatch.chdir(tmp_path)
    answers = {}

    def ask_and_stop(app):
        with client_of(app) as client:
            for bot in ("", "&bot=mine.py", "&bot=other.py", f"&bot={tmp_path / 'Mine.py'}"):
                answers[bot] = client.get(f"/api/best?board=2,0/0,0{bot}")
            answers["illegal"] = client.get("/api/best?board=0,2/0,0")
            answers["list"] = client.get("/js/coach/served.js")
        raise KeyboardInterrupt

    monkeypatch.setattr(web, "server_for", ask_and_stop)
    assert main(["web", "--port", "0", "--no-open", "--bot", str(tmp_path / "Mine.py")]) == 0
    default, named, other, by_path, illegal, listed = answers.values()
    assert default.json() == named.json() == {"move": "right"}
    assert other.status_code == by_path.status_code == illegal.status_code == 400
    assert "right, which is illegal" in illegal.text
    served = json.loads(listed.text.removeprefix("const SERVED = ").rstrip(";\n"))
    assert served["bot"] == served["bots"][0] == "mine.py"
    assert served["about"]["mine.py"]["title"] == "Mine.py"
    assert "4x4" not in served["about"]["perfect"]["sizes"]
    assert "champion" in served["bots"]
    assert tmp_path.name not in listed.text


def test_a_bot_that_cannot_load_stops_the_command(tmp_path, capsys):
    (broken := tmp_path / "broken.py").write_text("def choose(")
    assert main(["web", "--port", "0", "--no-open", "--bot", str(broken)]) == 2
    assert "cannot load" in capsys.readouterr().err
