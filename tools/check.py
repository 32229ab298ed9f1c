"""Install what the tests need, then run the linters, the type checkers and the tests.

    python3 tools/check.py [--apt]

Python's tools go to .venv and Node's to node_modules. With no Chromium on the PATH, Playwright
downloads its own. The page's journeys in Firefox and WebKit are skipped if those are missing,
unless --apt was given. The script itself needs only the standard library.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PINS = "requirements-dev.txt"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Each Debian package, and the programs that show it to be there already.
DEBIAN_PACKAGES = {
    "nodejs": ("npm",),
    "npm": ("npm",),
    "chromium": BROWSERS,
    "chromium-headless-shell": ("chromium-headless-shell",),  # Lighter, for the page's tests.
    "firefox-esr": ("firefox", "firefox-esr"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}

# Each of these uses one core, so they run two at a time.
LINTERS = (
    ("mypy",),
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("lint-imports",),
    ("node", "web/build.mjs", "--check"),
    ("npm", "run", "--silent", "lint"),
    ("npm", "run", "--silent", "typecheck"),
)
TESTS = (
    ("npm", "run", "--silent", "test"),
    ("pytest", "-q", "-ra", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"),
)


def passes(program: str, *arguments: str) -> bool:
    print("$", program, *arguments, flush=True)
    path = shutil.which(program)
    if path is None:
        sys.exit(f"{program} is not installed")
    return subprocess.run([path, *arguments], cwd=ROOT, check=False).returncode == 0


def run(program: str, *arguments: str) -> None:
    if not passes(program, *arguments):
        sys.exit(f"{program} failed")


def install_python_tools() -> None:
    if not shutil.which("pip", path=SCRIPTS):
        venv.create(VENV, with_pip=True)
    run("python", "-m", "pip", "install", "--quiet", "--constraint", PINS, "uv")
    run("uv", "pip", "install", "--quiet", "--compile-bytecode", "-r", PINS, "--editable", ".")


def has_any(programs: tuple[str, ...]) -> bool:
    return any(map(shutil.which, programs))


def install_debian_packages() -> None:
    missing = [name for name, programs in DEBIAN_PACKAGES.items() if not has_any(programs)]
    if missing:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *missing)


def install_node_tools() -> None:
    if not shutil.which("npm"):
        sys.exit("The page's tests need Node.js 20.19 or later, with npm.")
    run("npm", "ci", "--silent")


def main() -> None:
    parser = argparse.ArgumentParser(description="Install the tools, and run every check.")
    parser.add_argument(
        "--apt",
        action="store_true",
        help="install Node.js and three browsers with apt-get if they are missing (needs root)",
    )
    arguments = parser.parse_args()
    began = time.monotonic()
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"
    os.environ["VIRTUAL_ENV"] = str(VENV)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start hundreds of interpreters.
    if arguments.apt:
        install_debian_packages()
        os.environ["TWOFOLD_TEST_EVERY_BROWSER"] = "1"
    install_python_tools()
    install_node_tools()
    if not has_any(BROWSERS):
        run("playwright", "install", "chromium")
    with ThreadPoolExecutor(2) as pool:
        results = {check: pool.submit(passes, *check) for check in LINTERS}
    failed = [" ".join(check) for check, result in results.items() if not result.result()]
    failed += [" ".join(check) for check in TESTS if not passes(*check)]
    print(f"The checks took {time.monotonic() - began:.0f} s.")
    if failed:
        sys.exit("Failed: " + "; ".join(failed))


if __name__ == "__main__":
    main()
