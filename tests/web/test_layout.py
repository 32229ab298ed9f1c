"""At each size, every control is on the screen, whole, and under nothing else."""

import pytest
from playwright.sync_api import expect

from tests.server.stand_in import as_json, game_with_blunders
from tests.web.player import Device

SIZES = [(320, 568), (360, 640), (568, 270), (667, 320), (667, 375), (720, 340)]

# A dialog scrolls, and so do the editor's tools beside the board: only their width is checked.
FAULTS = """() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
    const top = document.querySelector("dialog[open]") ?? document.body;
    for (const part of [top, ...top.querySelectorAll("button, select, dd")]) {
        if (!part.checkVisibility({visibilityProperty: true})) continue;
        const name = part.id || part.textContent;
        if (part.scrollWidth > part.clientWidth && !part.matches("select"))
            faults.push(`${name} is cut`);
        if (part.matches("body, dd") || part.closest("dialog, #editor-tools")) continue;
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const middle = (left + right) / 2;
        if (![top + 2, bottom - 2].every(y => part.contains(document.elementFromPoint(middle, y))))
            faults.push(`${name} is covered`);
    }
    return faults;
}"""

SIX_DIGIT_BEST = """() => {
    const game = Game.fresh(STANDARD);
    const earned = {score: 888888, tile: 65536, moves: 30000, over: true};
    app.session.saves.saveResult({...resultOf(game, 1), ...earned, earned});
}"""


def scenes(player):
    """Bring up each crowded state of the served page, and give its name."""
    player.page.evaluate(SIX_DIGIT_BEST)
    player.press("h", "j", "l", "r")
    yield "play, with a notice"
    player.upload("{", "a game with a rather long name.json")
    expect(player["notice"]).to_contain_text("cannot be opened")
    yield "play, with a long notice"
    player.click("Dismiss")
    player.click("Choose a bot")
    yield "bots"
    player.press("h", "j", "l", "k", "u")
    player.choose("Your games")
    yield "your games"
    player.upload(as_json(game_with_blunders(9, 21)))
    expect(player["status"]).to_contain_text("Replay")
    player.press("End")
    yield "replay"
    player.press("v")
    expect(player["review-faults"]).to_contain_text("2 blunders")
    player.press("ArrowDown")
    yield "review"
    player.press("Enter", "i")
    expect(player["advice-label"]).to_contain_text("estimate")
    yield "practice, with a hint"
    player.choose("Position editor")
    player.press("+", "Escape")
    player.choose("Position editor")
    yield "editor"
    player.press("Escape")
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    player.press("r")
    player.download("Export everything")
    expect(player["notice"]).to_contain_text("Make room")
    yield "storage full"


def faults_in(player, walk):
    found = {}
    for name in walk:
        player.skip_guard()
        found[name] = player.page.evaluate(FAULTS)
    assert len(found) >= 8
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_no_control_is_covered_or_cut(visit, served, width, height):
    player = visit("#seed=7", address=served, device=Device(width, height))
    assert faults_in(player, scenes(player)) == {}


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 270)])
def test_every_screen_fits_with_no_server(visit, width, height):
    player = visit(device=Device(width, height))
    assert faults_in(player, player.screens()) == {}
