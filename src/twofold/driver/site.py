"""From what a user writes for PAGE to an address, and the files that answer it."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from twofold.rules.errors import InvalidError, quoted

_LOCAL = re.compile(r"(localhost|\d+(\.\d+){3}|\[::1\])(:\d+)?(/|$)", re.IGNORECASE)
_HOST = re.compile(r"([\w-]+\.)+[a-z]{2,}(?<!\.html)(?<!\.htm)(:\d+)?(/|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Site:
    """With a `folder`, the browser's requests to `origin` are answered from it: no port opens."""

    url: str
    folder: Path | None = None

    @classmethod
    def serving(cls, page: Path) -> "Site":
        # Each folder has an origin, and so a storage, of its own.
        name = hashlib.sha256(bytes(page.parent)).hexdigest()[:12]
        return cls(f"http://{name}.localhost/{quote(page.name)}", page.parent)

    @property
    def origin(self) -> str:
        return f"http://{urlsplit(self.url).netloc}"

    def file_for(self, url: str) -> Path | None:
        """The file for a request: never a hidden one, nor one outside the folder.

        A site that was built to stand at /name/ asks for /name/app.js, so leading folders that
        are not there are passed over.
        """
        parts = [part for part in re.split(r"[/\\]", unquote(urlsplit(url).path)) if part]
        if self.folder is None or any(part.startswith(".") or "\0" in part for part in parts):
            return None
        for start in range(len(parts) or 1):
            path = self.folder.joinpath(*parts[start:])
            path = (path / "index.html" if path.is_dir() else path).resolve()
            if path.is_file() and path.is_relative_to(self.folder):
                return path
        return None


def sites_for(page: str | Path) -> list[Site]:
    """The ways to open a page, in the order to try them."""
    text = str(page).strip()
    if re.match(r"(https?|file)://.", text, re.IGNORECASE):
        return [Site(text)]
    path = Path(text).expanduser()
    if text and path.is_dir():
        return [Site.serving(_front_page(path.resolve()))]
    if path.is_file():
        # From disk a page can reach its parent folders, but can load no module.
        return [Site(path.resolve().as_uri()), Site.serving(path.resolve())]
    if _LOCAL.match(text):
        return [Site(f"http://{text}")]
    if _HOST.match(text):
        return [Site(f"https://{text}")]
    raise InvalidError(f"{quoted(text)} is not a file, a folder or an http address")


def _front_page(folder: Path) -> Path:
    pages = sorted(path for path in folder.iterdir() if path.suffix.lower() in (".html", ".htm"))
    fronts = [path for path in pages if path.stem.lower() == "index"] or pages
    if not fronts or (fronts is pages and len(pages) > 1):
        raise InvalidError(f"{folder} has no index.html: name the page's file")
    return fronts[0]
