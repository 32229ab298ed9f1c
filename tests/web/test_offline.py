"""The page as an app: installing it, starting with no server, and taking updates."""

import hashlib
import json

from playwright.sync_api import expect

from tests.web.browsers import eventually
from twofold import Game
from twofold.server.bots import BotList

# The first script, the last, and the one that is loaded late.
STAMPED = ["js/coach/served.js", "js/app.js", "js/engine/weights.js"]
STAMP = b"(window.versions ??= []).push"
STORED = "() => navigator.serviceWorker.ready.then(() => true)"
CHECK = "navigator.serviceWorker.controller.postMessage('check')"
# The worker holds this lock for as long as it checks.
CHECK_OVER = """async () => {
    const {scope} = await navigator.serviceWorker.ready;
    await navigator.locks.request(`twofold ${scope} `, () => {});
    return true;
}"""


def publish(host, version, names=STAMPED):
    """Each script notes its version as it runs. The weights, which are slow, are left out."""
    for name in names:
        source = b"" if "weights" in name else host.files[name].split(STAMP)[0]
        host.files[name] = source + STAMP + b"(%d);" % version
    listed = json.loads(host.files["files.json"])
    build = f"build-{version}."
    host.files["index.html"] = host.files["index.html"].replace(
        listed["build"].encode(), build.encode()
    )
    for name in listed["files"].keys() & host.files.keys():
        listed["files"][name] = hashlib.sha256(host.files[name]).hexdigest()
    host.files["files.json"] = json.dumps(listed | {"build": build}).encode()


def versions(player, count=3):
    player.page.wait_for_function("count => window.versions?.length >= count", arg=count)
    return set(player.page.evaluate("versions"))


def check_for_update(player, host):
    player.page.wait_for_function(CHECK_OVER)
    host.asked.clear()
    player.page.evaluate(CHECK)
    eventually(lambda: "index.html" in host.asked, "the check")
    player.page.wait_for_function(CHECK_OVER)


def test_an_update_is_taken_whole_or_not_at_all_and_loses_no_game(visit, host):
    publish(host, 1)
    player = visit("#seed=7", address=host.address, idle=True)
    game = player.play(Game(7), 5)
    player.page.wait_for_function(STORED)
    devtools = player.page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    player.page.reload()

    # A file is missing.
    publish(host, 2)
    icon = host.files.pop("icons/icon-512.png")
    check_for_update(player, host)
    player.page.reload()
    assert versions(player) == {1}

    # The host changes as it is read, and then again: no two readings agree.
    host.on_request = lambda name: name == STAMPED[0] and publish(host, len(host.asked))
    host.files["icons/icon-512.png"] = icon
    check_for_update(player, host)
    expect(player["notice"]).to_be_empty()

    publish(host, 3)
    host.on_request = lambda name: None
    check_for_update(player, host)
    expect(player["notice"]).to_contain_text("A new version is ready")
    # The open page keeps its own version, even of a file that it loads only now, and even
    # after the worker has been stopped.
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    player.page.evaluate("app.adviser.start()")
    assert versions(player, 4) == {1}
    player.play(game, 6)

    host.is_down = True
    with player.page.expect_navigation():
        player.click("Update")
    assert versions(player) == {3}
    assert player.board == game.board
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.evaluate(CHECK)
    eventually(lambda: len(player.page.evaluate("caches.keys()")) == 1, "the old copy go")


def test_a_running_server_is_asked_first_and_the_page_starts_without_it(visit, serve):
    bots = BotList()
    with serve(bots=bots) as address:
        player = visit("#seed=7", address=address, idle=True)
        game = player.play(Game(7), 3)
        player.page.wait_for_function(STORED)
        vars(bots).update(vars(BotList("mine.py")))
        player.page.reload()
        expect(player["choose-bot"]).to_have_text("Watch mine.py play")
        player.page.wait_for_function("() => app.adviser.status.weights === 'ready'")
    player.page.reload()
    assert player.board == game.board
    player.press("i")
    expect(player["advice-label"]).to_contain_text("From the page")
