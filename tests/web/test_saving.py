from playwright.sync_api import expect

from tests.web.player import FROM_DISK, PHONE, Player
from twofold import Game

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


def test_a_game_survives_a_reload_and_a_rotation(visit):
    player = visit("#seed=7", device=PHONE)
    game = player.play(Game(7), 6)
    player.press("u")
    player.page.reload()
    player.click("Redo")
    player.page.set_viewport_size({"width": 760, "height": 390})
    assert player.board == game.board
    expect(player["canvas"]).to_be_in_viewport(ratio=1)
    expect(player["pause"]).to_be_in_viewport(ratio=1)


def test_two_tabs_play_one_game(visit, served):
    first = visit("#seed=7", address=served)
    game = first.play(Game(7), 3)
    second = Player(first.page.context.new_page())
    second.page.goto(served)
    expect(second["status"]).to_contain_text("3 moves")
    second.play(game, 6)
    expect(first["status"]).to_contain_text("6 moves")
    first.play(game, 8)
    expect(second["status"]).to_contain_text("8 moves")
    assert first.board == second.board == game.board


def test_a_game_can_be_had_back_after_stray_restarts(visit):
    player = visit("#seed=7")
    game = player.play(Game(7), 8)
    player.press("r", "r")
    expect(player["status"]).to_contain_text("0 moves")
    player.click("Go back to it")
    assert player.board == game.board
    player.click("New game")
    player.press("ArrowLeft", "ArrowRight", "r")
    player.page.reload()
    player.choose("Your games")
    player.click(f"Resume the game of {game.score} points")
    assert player.board == game.board


def test_statistics_show_a_finished_game_and_mark_an_assisted_one(visit):
    player = visit("#seed=7&size=2x3")
    game = player.play(Game(7, (2, 3)), 1000)
    expect(player["card-title"]).to_have_text("Game over")
    player.press("Enter", "ArrowLeft", "ArrowRight", "u")
    expect(player["best"]).to_have_text(str(game.score))
    player.choose("Your games")
    assisted, finished = player["games"].get_by_role("listitem").all()
    expect(assisted).to_contain_text("assisted")
    expect(finished).to_contain_text(f"{game.board.max_tile}{game.score} best{game.moves} moves")
    expect(player["totals"]).to_contain_text(
        f"Best score{game.score}Best tile{game.board.max_tile}"
    )


def test_with_storage_blocked_it_plays_and_says_so(visit):
    player = visit("#seed=7", before=BLOCK_STORAGE)
    game = player.play(Game(7), 5)
    assert player.board == game.board
    expect(player["trouble"]).to_contain_text("cannot be saved")


def test_with_storage_full_it_plays_says_so_and_catches_up(visit):
    player = visit("#seed=7")
    player.page.evaluate(FILL_STORAGE)
    game = player.play(Game(7), 5)
    expect(player["trouble"]).to_contain_text("storage is full")
    player.page.evaluate("localStorage.removeItem(0)")
    player.play(game, 6)
    expect(player["trouble"]).to_be_empty()
    player.page.reload()
    assert player.board == game.board


def test_a_damaged_save_is_reported_and_kept(visit):
    player = visit("#seed=7")
    player.play(Game(7), 5)
    damaged = player.page.evaluate(
        "Object.keys(localStorage).map(key => localStorage[key] = localStorage[key].slice(0, -3))"
    )
    player.page.goto(FROM_DISK)
    expect(player["notice"]).to_contain_text("damaged")
    player.press("ArrowLeft", "ArrowRight", "r")
    assert set(damaged) <= set(player.page.evaluate("Object.values(localStorage)"))
