"""The served page, with a stand-in for the coach: left is best, and up is a blunder."""

import pytest
from playwright.sync_api import expect

from tests.records.test_reading import as_verse, played
from tests.server.running import running
from tests.server.stand_in import as_json, favourite, game_with_blunders
from tests.web.player import DESKTOP, Device
from tests.web.test_accessibility import AXE, VIOLATIONS
from twofold import Board, Game

OPEN = Board.parse("0,0,0,0/0,2,2,0/0,0,0,0/0,0,0,8")
OPEN_LINK = f"#board={OPEN}&seed=1"
# The way that the arrow points, from the pixels of its colour that lie between tiles: its head is
# the heavy end.
ARROW = """async (canvas) => {
    await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const inked = (x, y) => data.subarray(4 * (y * width + x)).slice(0, 3).join() === "27,26,51";
    const at = (x, y) => inked(Math.round(x * width), Math.round(y * height));
    const heads = {
        left: [0.265, 0.53], right: [0.735, 0.53], up: [0.53, 0.265], down: [0.53, 0.735],
    };
    return Object.keys(heads).filter((direction) => at(...heads[direction])).join();
}"""


def arrow(player):
    return player["canvas"].evaluate(ARROW)


def values(player, list_id="advice-values"):
    return player[list_id].get_by_role("listitem")


def paste(player, text):
    player.page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""",
        text,
    )


def test_from_disk_one_line_says_how_to_get_the_coach(visit):
    player = visit()
    expect(player["no-coach"]).to_be_visible()
    expect(player["no-coach"]).to_contain_text("twofold web")
    expect(player["hint"]).to_be_hidden()
    paste(player, as_verse(played()))
    expect(player["notice"]).to_contain_text("2048verse replay, run twofold web")


def test_a_hint_has_an_arrow_and_four_values_and_marks_the_game(visit, served):
    player = visit("#seed=7", address=served)
    expect(player["no-coach"]).to_be_hidden()
    player.click("Hint")
    expect(player["status"]).to_contain_text("assisted")
    player.page.reload()
    expect(player["status"]).to_contain_text("assisted")

    player = visit(OPEN_LINK, address=served)
    expect(player["status"]).to_contain_text("practice")
    player.press("i")
    expect(values(player)).to_have_text(["left · best: 90%", "up: 50%", "down: 89%", "right: 88%"])
    expect(player["advice-label"]).to_contain_text("(estimate)")
    expect(player["announcer"]).to_contain_text("Hint: left.")
    assert arrow(player) == "left"
    player.press("ArrowDown")
    expect(player["advice"]).to_be_hidden()
    assert arrow(player) == ""


@pytest.mark.parametrize(("key", "abortable"), [("i", True), ("i", False), ("g", False)])
def test_a_late_answer_never_lands_on_a_newer_board(visit, served, coach, key, abortable):
    player = visit("#seed=7", address=served)
    # An answer may be past calling off. `answers` counts those that the page has had time to use.
    player.page.evaluate(
        """abortable => {
            const ask = fetch;
            window.answers = 0;
            window.fetch = (path, options) => ask(path, abortable ? options : {})
                .finally(() => setTimeout(() => answers++, 200));
        }""",
        abortable,
    )
    game = Game(7)
    with coach.holding(game.board) as question:
        player.press(key)
        question()
        player.play(game, 1)
    player.page.wait_for_function("() => answers > 0")
    assert player.board == game.board
    assert arrow(player) == ""
    expect(player["status"]).not_to_contain_text("assisted")
    expect(player["notice"]).to_be_empty()


def test_autoplay_uses_the_chosen_bot_pauses_and_plays_to_the_end(visit, served, coach):
    game = Game(3, (2, 3))
    while not game.over:
        game.play(favourite(game.board))
    player = visit("#seed=3&size=2x3", address=served)
    with coach.holding(game.turns[0].board) as question:
        player.click("Autoplay")
        question()
        player.press("Escape")
        expect(player["autoplay"]).to_have_attribute("aria-pressed", "false")
    player.press("Escape")
    player["autoplay-bot"].select_option("corner")
    player["autoplay-speed"].select_option("Flat out")
    player.click("Autoplay")
    expect(player["card-review"]).to_be_visible()
    assert player.board == game.board
    assert coach.bots[-1] == "corner"
    expect(player["best"]).to_have_text("0")
    player["card-review"].click()
    expect(player["accuracy"]).to_have_text("100.0")


def test_a_review_jumps_between_mistakes_and_one_can_be_tried_again(visit, served):
    game = game_with_blunders(9, 21)
    player = visit("#seed=1", address=served)
    player.upload(as_json(game))
    player.click("Review this game")
    expect(player["review-summary"]).to_have_text("The game is not over.")
    expect(player["review-faults"]).to_contain_text("2 blunders")
    assert player["graph"].locator(".blunder").get_attribute("d").count("M") == 2
    for button, number in [("Next mistake", 9), ("Next mistake", 21), ("Previous mistake", 9)]:
        player.click(button)
        expect(player["status"]).to_contain_text(f"move {number} of 30")
        expect(player["review-comment"]).to_contain_text("Up (50%) was a blunder")
        before = game.turns[number - 2].board
        assert player.board == before
        assert arrow(player) == str(favourite(before))
    player.click("Try again from here")
    expect(player["status"]).to_contain_text("0 moves · practice")
    assert (player.board, arrow(player)) == (before, "")
    player.click("Back to the review")
    expect(player["status"]).to_contain_text("move 9 of 30")
    player["review-scrubber"].fill("30")
    assert player.board == game.board


def test_2048verse_replays_open_as_saved_and_as_pasted(visit, served):
    game = played(size=(2, 4))
    replay = as_verse(game)
    player = visit(address=served)

    def paste_in_share():
        player.choose("Share")
        player["pasted"].fill(f"My best game\n{replay}\n")
        player["open-pasted"].click()

    for bring in (
        lambda: player.upload(replay, "game.vrs", "latin-1"),
        lambda: paste(player, replay),
        paste_in_share,
    ):
        bring()
        expect(player["status"]).to_contain_text(f"move 0 of {game.moves}")
        player.press("End")
        assert player.board == game.board
        player.press("Escape")
    paste(player, replay[:-1])
    expect(player["notice"]).to_contain_text(f"move {game.moves}: the replay is cut short")


def test_play_goes_on_when_the_server_has_gone(visit, coach):
    with running(coach.app()) as address:
        player = visit("#seed=7", address=address)
    game = Game(7)
    for key, words in [("i", "No hint"), ("g", "Autoplay has stopped")]:
        player.play(game, game.moves + 1)
        player.press(key)
        expect(player["notice"]).to_contain_text(words)
        expect(player["notice"]).to_contain_text("the server does not answer")
    player.press("v")
    expect(player["review-summary"]).to_contain_text("the server does not answer")
    player.press("Escape")
    assert player.play(game, 6).board == player.board
    expect(player["status"]).not_to_contain_text("assisted")


def test_a_review_that_lost_its_server_keeps_its_work_and_resumes(visit, served):
    player = visit(address=served)
    player.upload(as_json(game_with_blunders(9)))
    expect(player["status"]).to_contain_text("Replay")

    def cut_short(route):
        lines = route.fetch().text().splitlines(keepends=True)
        route.fulfill(body="".join(lines[:-1]))

    for failure in (cut_short, lambda route: route.abort()):
        player.page.route("**/api/review", failure, times=1)
        player.click("Review this game" if failure is cut_short else "Ask again")
        expect(player["review-summary"]).to_contain_text("stopped after 30 moves")
        expect(player["review-faults"]).to_contain_text("1 blunder")
    player.click("Ask again")
    expect(player["review-summary"]).to_have_text("The game is not over.")


def test_a_bot_is_chosen_before_it_plays_from_those_for_the_size(visit, served, coach):
    player = visit("#seed=7", address=served)
    player.click("Choose a bot")
    expect(player["autoplay-bot"].locator("[value=perfect]")).to_have_count(0)
    player["autoplay-bot"].select_option("champion")
    expect(player["autoplay-note"]).to_contain_text("MB")
    expect(player["status"]).to_have_text("4\u00d74 · 0 moves")
    player = visit("#board=2,4/8,16", address=served)
    for element_id in ("hint", "autoplay"):
        expect(player[element_id]).to_be_disabled()


@pytest.mark.parametrize(
    ("scheme", "device"),
    [("light", DESKTOP), ("dark", Device(360, 640)), (None, Device(740, 360))],
)
def test_the_coachs_screens_fit_and_axe_finds_nothing(visit, served, coach, scheme, device):
    player = visit(OPEN_LINK, address=served, scheme=scheme or "light", device=device)
    if scheme:
        player.page.evaluate(AXE.read_text(encoding="utf-8"))
    place = player["canvas"].bounding_box()

    def check():
        overflow = player.page.locator("html, button, .values li").evaluate_all("""boxes =>
            boxes.flatMap(box =>
                [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])
        """)
        assert max(overflow) <= 0
        assert not scheme or player.page.evaluate(VIOLATIONS) == []

    player.press("i")
    expect(values(player)).to_have_count(4)
    check()
    assert player["canvas"].bounding_box() == place
    with coach.holding(OPEN):
        player.press("g")
        check()
        player.upload(as_json(game_with_blunders(9)))
        player.click("Review this game")
    expect(player["review-summary"]).to_have_text("The game is not over.")
    player.press("ArrowDown")
    check()
