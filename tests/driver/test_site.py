"""What PAGE may be, and which files a served page can have."""

import pytest

from tests.driver.conftest import PAGES, play_moves, truth_of
from twofold import InvalidError
from twofold.driver import PageError
from twofold.driver.site import sites_for


@pytest.mark.parametrize(
    ("page", "url"),
    [
        ("https://game.example/2048?size=5", "https://game.example/2048?size=5"),
        (" game.example/2048 ", "https://game.example/2048"),
        ("localhost:8000", "http://localhost:8000"),
    ],
)
def test_an_address_may_lack_its_scheme(page, url):
    assert [site.url for site in sites_for(page)] == [url]


@pytest.mark.parametrize("page", ["", "missing", "missing.html", "v1.2/game.html", "javascript:1"])
def test_a_missing_file_is_not_taken_for_a_host(page):
    with pytest.raises(InvalidError, match="not a file, a folder or an http address"):
        sites_for(page)


def test_a_folder_needs_one_page_to_begin_at(tmp_path):
    (tmp_path / "my game.html").touch()
    assert sites_for(tmp_path)[0].url.endswith(".localhost/my%20game.html")
    (tmp_path / "about.html").touch()
    with pytest.raises(InvalidError, match=r"has no index\.html"):
        sites_for(tmp_path)


def test_only_the_folders_own_visible_files_are_served(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    for path in (tmp_path / "secret", folder / ".env", folder / "app.js", folder / "index.html"):
        path.touch()
    (folder / "link").symlink_to(tmp_path / "secret")
    [site] = sites_for(folder)
    found = {
        path: site.file_for(site.origin + path)
        for path in ("/", "/base/app.js?v=2", "/.env", "/%2e%2e/secret", "/..%5csecret", "/link")
    }
    assert {path: file.name for path, file in found.items() if file} == {
        "/": "index.html",
        "/base/app.js?v=2": "app.js",
    }


def test_a_file_that_loads_a_module_is_served(opener, tmp_path):
    source = (PAGES / "views.js").read_text() + (PAGES / "game.js").read_text()
    (tmp_path / "module.js").write_text(source)
    page = (PAGES / "trap.html").read_text().partition("<script")[0]
    (tmp_path / "game.html").write_text(f'{page}<script type="module" src="module.js"></script>')
    game = opener(tmp_path / "game.html")
    assert game.tab.site.url.startswith("http:")
    assert play_moves(game, 2) == truth_of(game)


def test_offline_reaches_a_server_only_by_a_loopback_address(opener, server):
    assert opener(f"127.0.0.1:{server}/trap.html").board.max_tile in (2, 4)
    with pytest.raises(PageError, match="answers 404"):
        opener(f"127.0.0.1:{server}/missing.html")
    with pytest.raises(PageError, match="ERR_NAME_NOT_RESOLVED"):
        opener(f"http://other.localhost:{server}/trap.html")  # The same server, by another name.
