import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.running import client_of
from tests.server.stand_in import PATIENCE, StandIn, as_json, game_with_blunders
from twofold import Board
from twofold.server import advisers
from twofold.server.limits import Limits

GAME = game_with_blunders()
HELD, OTHER = Board.parse("2,0/0,4"), Board.parse("8,0/0,4")


@pytest.fixture
def coach(monkeypatch):
    monkeypatch.setattr(advisers, "TURN_SECONDS", 0)  # One move a turn.
    return StandIn()


def hint(client, board):
    return client.get("/api/hint", params={"board": str(board)})


def once(status, ask):
    """The first answer with this status."""
    deadline = time.monotonic() + PATIENCE
    while (answer := ask()).status_code != status:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer


def connect(client, request):
    connection = socket.create_connection((client.base_url.host, client.base_url.port), PATIENCE)
    connection.sendall(f"{request}\r\nHost: localhost\r\n\r\n".encode())
    return connection


def test_a_review_holds_up_no_hint_and_stops_when_its_client_leaves(coach):
    with client_of(coach.app(limits=Limits(games_in_hand=1))) as client:
        with coach.holding(GAME.turns[9].board) as question:
            with client.stream("POST", "/api/review", content=as_json(GAME)):
                question()
                assert hint(client, OTHER).status_code == 200
                assert client.get(f"/move?board={OTHER}").status_code == 200
                assert client.post("/api/record", content=as_json(GAME)).status_code == 429
            once(200, lambda: client.post("/api/record", content=as_json(GAME)))
        short = client.post("/api/review", content=as_json(game_with_blunders(moves=1)))
        assert "accuracy" in short.text
    assert GAME.turns[10].board not in coach.boards


def test_a_full_queue_turns_requests_away_and_one_who_leaves_gives_up_the_place(coach):
    with client_of(coach.app(limits=Limits(boards_in_hand=2))) as client:
        with ThreadPoolExecutor() as threads, coach.holding(HELD) as question:
            first = threads.submit(hint, client, HELD)
            question()
            with connect(client, f"GET /api/hint?board={OTHER} HTTP/1.1"):
                refusal = once(429, lambda: client.get("/move?board=2,4/8,16"))
            once(200, lambda: client.get("/move?board=2,4/8,16"))
        assert first.result().status_code == 200
        assert hint(client, HELD).status_code == 200
    assert "2 boards" in refusal.text
    assert refusal.headers["retry-after"] == "1"
    assert OTHER not in coach.boards


def test_nobody_waits_for_ever(coach):
    with client_of(coach.app(limits=Limits(answer_seconds=0.2))) as client:
        with coach.holding(HELD):
            answer = hint(client, HELD)
        assert (answer.status_code, "0.2 seconds" in answer.text) == (503, True)
        once(200, lambda: hint(client, HELD))
        with connect(client, "POST /api/review HTTP/1.1\r\nContent-Length: 9") as connection:
            assert connection.recv(99).startswith(b"HTTP/1.1 408")


def test_a_review_out_of_time_says_so(coach):
    with client_of(coach.app(limits=Limits(review_seconds=-1))) as client:
        lines = client.post("/api/review", content=as_json(GAME)).text.splitlines()
    assert "stops after" in json.loads(lines[-1])["error"]


def test_a_game_may_be_as_large_as_the_limits_and_no_larger(coach):
    limits = Limits(review_moves=29)
    full = as_json(game_with_blunders(moves=29)).encode().ljust(limits.body_bytes)
    with client_of(coach.app(limits=limits)) as client:
        assert "accuracy" in client.post("/api/review", content=full).text
        for body, reason in [
            (full + b" ", "2,097,152 bytes"),
            (iter([full, b" "]), "2,097,152 bytes"),
            (as_json(GAME), "up to 29 moves"),
        ]:
            answer = client.post("/api/review", content=body)
            assert (answer.status_code, reason in answer.text) == (413, True)


def test_the_page_is_served_while_the_engine_warms_up(coach, monkeypatch):
    monkeypatch.setattr(advisers, "PAGE_FIRST_SECONDS", 0)
    first_board = advisers.opening(0, advisers.STANDARD)
    with coach.holding(first_board) as question, client_of(coach.app(warm_up=True)) as client:
        question()
        assert client.get("/").status_code == 200


def test_stopping_the_server_ends_work_in_hand_quietly(coach, capfd):
    with coach.holding(HELD) as question:
        with client_of(coach.app()) as client:
            connection = connect(client, f"GET /api/hint?board={HELD} HTTP/1.1")
            question()
        with connection:
            assert connection.recv(99) == b""
    assert capfd.readouterr().err == ""
