"""Time the page in Chromium: a frame's drawing on 8x8, and a move with its save, early and late."""

import shutil
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from twofold.server.app import PAGE_FOLDER

FRAME_MS = 1000 / 60
FRAMES = 160
SCREENS = {"desktop": (1280, 800, 1), "dense desktop": (1280, 800, 2), "phone": (390, 760, 3)}
EARLY, LATE = 50, 50_000
MOVES = 256  # One whole leg of a save, so that both stretches meet every case.
ROUNDS = 7


def open_page(browser: Browser, width: int, height: int, density: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=density
    )
    page.goto((PAGE_FOLDER / "index.html").as_uri())
    page.add_script_tag(path=Path(__file__).with_suffix(".js"))
    return page


def frames_are_quick(browser: Browser, screen: str) -> bool:
    with open_page(browser, *SCREENS[screen]) as page:
        times = page.evaluate(f"timeFrames({FRAMES})")
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"frame, {screen}: median {median:.1f} ms, 95th percentile {slow:.1f} ms")
    return bool(median < FRAME_MS / 4)


def late_moves_are_quick(browser: Browser) -> bool:
    moves: dict[int, list[float]] = {EARLY: [], LATE: []}
    loads: dict[int, list[float]] = {EARLY: [], LATE: []}
    with open_page(browser, *SCREENS["desktop"]) as page:
        for first in [EARLY, LATE] * ROUNDS:
            moves[first].append(page.evaluate(f"timeMoves({first}, {MOVES})"))
            loads[first].append(page.evaluate("timeLoad()"))
    for first in moves:
        move, load = statistics.median(moves[first]), statistics.median(loads[first])
        print(f"from move {first:,}: {move:.3f} ms a move, {load:.1f} ms to load the save")
    ratio = statistics.median(moves[LATE]) / statistics.median(moves[EARLY])
    print(f"a late move costs {ratio:.2f} times an early one")
    return ratio <= 2


def main() -> int:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        met = [frames_are_quick(browser, screen) for screen in SCREENS]
        met.append(late_moves_are_quick(browser))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
