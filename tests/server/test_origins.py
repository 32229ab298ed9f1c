import pytest

from tests.server.running import client_of
from tests.server.stand_in import StandIn
from twofold import InvalidError
from twofold.server.origins import parse_origin

FRIEND = "http://localhost:8000"
MOVE = "/move?board=0000123421431234"


@pytest.fixture(scope="module")
def coach():
    return StandIn()


@pytest.fixture(scope="module")
def client(coach):
    with client_of(coach.app(origins=[FRIEND])) as client:
        yield client


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://twofold.test"},
        {"origin": "http://localhost:8001"},
        {"origin": f"{FRIEND}.twofold.test"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors"},
        {"sec-fetch-site": "same-site", "sec-fetch-mode": "navigate"},
    ],
)
def test_a_stranger_is_refused_before_any_work_is_done(client, coach, headers):
    coach.boards.clear()
    for answer in client.get(MOVE, headers=headers), client.post("/api/review", headers=headers):
        assert answer.status_code == 403
        assert "--allow-origin" in answer.text
        assert "access-control-allow-origin" not in answer.headers
    assert coach.boards == []


def test_a_named_origin_can_read_answers_and_refusals(client):
    headers = {"origin": FRIEND, "sec-fetch-site": "cross-site"}
    for path, status in [(MOVE, 200), ("/move", 400)]:
        answer = client.get(path, headers=headers)
        assert answer.status_code == status
        assert answer.headers["access-control-allow-origin"] == FRIEND
    asking = headers | {"access-control-request-method": "POST"}
    assert client.options("/api/review", headers=asking).status_code == 200


def test_the_page_may_ask_and_any_site_may_link_to_it(client):
    own = str(client.base_url).rstrip("/")
    assert client.get(MOVE, headers={"origin": own}).text == "u"
    link = {"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate"}
    assert client.get("/", headers=link).status_code == 200


def test_a_name_pointed_at_this_machine_is_not_its_own_origin(client):
    headers = {"host": "twofold.test", "origin": "http://twofold.test"}
    assert client.get(MOVE, headers=headers).status_code == 400


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("HTTP://LocalHost:8000/", FRIEND),
        ("https://twofold.test:443/2048/index.html?x", "https://twofold.test"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_an_address_is_cut_down_to_its_origin(address, origin):
    assert parse_origin(address) == origin


@pytest.mark.parametrize(
    "address", ["*", "null", "file:///index.html", "localhost:8000", "http://*", "http://a:b", ""]
)
def test_only_one_served_page_can_be_named(address):
    with pytest.raises(InvalidError, match="not the address"):
        parse_origin(address)
