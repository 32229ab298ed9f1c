"""Stock Firefox and WebKit, driven by the same few WebDriver commands, and Chromium to match.

Playwright drives only its own builds of the first two. Firefox takes WebDriver's commands on its
Marionette socket, so it needs no geckodriver.
"""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time

import httpx
import pytest

from tests.web.player import PATIENCE_MS

PATIENCE = 2 * PATIENCE_MS / 1000
ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf"  # Fixed by the WebDriver standard.
# Each command's path over HTTP, and its name in Marionette.
COMMANDS = {
    "url": "Navigate",
    "refresh": "Refresh",
    "execute/sync": "ExecuteScript",
    "actions": "PerformActions",
    "element": "FindElement",
    "element/{id}/click": "ElementClick",
    "element/{id}/value": "ElementSendKeys",
}


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.05)
    return found


class WebDriver:
    def __init__(self, send):
        self._send = send

    def goto(self, address):
        self._send("url", url=address)

    def reload(self):
        self._send("refresh")

    def evaluate(self, expression):
        return self._send("execute/sync", script=f"return {expression}", args=[])

    def type(self, letters):
        strokes = [{"type": way, "value": key} for key in letters for way in ("keyDown", "keyUp")]
        self._send("actions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def click(self, selector):
        self._send("element/{id}/click", id=self._find(selector))

    def upload(self, selector, path):
        self._send("element/{id}/value", id=self._find(selector), text=str(path))

    def _find(self, selector):
        return self._send("element", using="css selector", value=selector)[ELEMENT_KEY]


class PlaywrightDriver:
    def __init__(self, page):
        self.goto, self.reload, self.evaluate = page.goto, page.reload, page.evaluate
        self.type, self.click, self.upload = page.keyboard.type, page.click, page.set_input_files


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    if os.environ.get("TWOFOLD_TEST_EVERY_BROWSER"):
        pytest.fail(f"{names[0]} is not installed")
    return pytest.skip(f"{names[0]} is not installed")


@contextlib.contextmanager
def started(command, home, **variables):
    """A program with a home folder of its own. It ends with all that it has started."""
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("XDG_")}
    with subprocess.Popen(
        command,
        env={**inherited, "HOME": str(home), **variables},
        stdout=subprocess.PIPE if "-displayfd" in command else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            if hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGTERM)
            else:
                process.terminate()


@contextlib.contextmanager
def firefox(home):
    command = [program("firefox", "firefox-esr"), "--headless", "--marionette", "--profile", home]
    preferences = {"marionette.port": 0, "dom.ipc.processPrelaunch.enabled": False}
    lines = [f"user_pref({json.dumps(list(pair))[1:-1]});\n" for pair in preferences.items()]
    (home / "user.js").write_text("".join(lines))
    with started(command, home):
        file = home / "MarionetteActivePort"
        port = int(eventually(lambda: file.exists() and file.read_text(), "Firefox's port"))
        with (
            socket.create_connection(("127.0.0.1", port), PATIENCE) as link,
            link.makefile("rb") as replies,
        ):

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def ask(name, arguments):
                message = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                assert not error, error
                return (result or {}).get("value")

            receive()
            ask("NewSession", {})
            yield WebDriver(lambda path, **arguments: ask(COMMANDS[path], arguments))


@contextlib.contextmanager
def webkit(home):
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        started([screen, "-displayfd", "1", "-screen", "0", "1024x768x24"], home) as xvfb,
        started(
            [driver, f"--port={port}"],
            home,
            DISPLAY=f":{int(xvfb.stdout.readline())}",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        ),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):

        def is_up():
            with contextlib.suppress(httpx.ConnectError):
                return http.get("/status").is_success

        def post(path, arguments):
            reply = http.post(path, json=arguments)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        eventually(is_up, "WebKit's driver")
        session = f"/session/{post('/session', {'capabilities': {}})['sessionId']}"
        yield WebDriver(lambda path, **given: post(f"{session}/{path.format(**given)}", given))
