import socket

import pytest

from tests.server.running import client_of
from twofold.server.app import PAGE_FOLDER, create_app
from twofold.server.serving import listen


@pytest.fixture(scope="module")
def client():
    with client_of(create_app()) as client:
        yield client


def test_it_serves_the_page_as_it_is_on_disk(client):
    assert client.get("/").content == (PAGE_FOLDER / "index.html").read_bytes()
    assert client.get("/js/app.js").headers["content-type"].startswith("text/javascript")


def test_it_makes_the_books_scripts_as_the_build_does(monkeypatch, tmp_path):
    monkeypatch.setattr("twofold.server.app.PAGE_FOLDER", tmp_path)  # The wheel has none.
    scripts = [*PAGE_FOLDER.glob("data/*.book.js")]
    assert scripts
    with client_of(create_app()) as client:
        for path in scripts:
            response = client.get(f"/data/{path.name}")
            assert response.headers["content-type"].startswith("text/javascript")
            is_same = response.content == path.read_bytes()  # pytest would take long to show them.
            assert is_same, path.name


def test_the_page_folder_holds_only_files_for_a_browser():
    suffixes = {path.suffix for path in PAGE_FOLDER.rglob("*") if path.is_file()}
    assert suffixes == {".html", ".css", ".js", ".json", ".png", ".webmanifest"}


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:2048", 200), ("twofold.test", 400), ("127.0.0.1.twofold.test", 400), ("", 400)],
)
def test_host_must_name_this_machine(client, host, status):
    assert client.get("/", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    "path",
    ["/%2e%2e/home.py", "/js/..%2f..%2fhome.py", "/..%5chome.py", "/js/", "/%00", "/x" * 999],
)
def test_nothing_else_is_served(client, path):
    assert (PAGE_FOLDER.parent / "home.py").exists()
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("GET", "/gone"), ("PUT", "/")])
def test_every_answer_has_the_security_headers(client, method, path):
    headers = client.request(method, path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert "access-control-allow-origin" not in headers


def test_answers_are_not_held_back_to_fill_a_packet():
    with listen(0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
