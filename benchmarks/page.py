"""Time the page in Chromium: a frame's drawing on 8x8, and a move with its save, early and late.

Times are CPU time of the page's own thread. With no graphics card, that includes every pixel.
"""

import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from twofold.server.app import PAGE_FOLDER

FRAME_MS = 1000 / 60
PHASES = 16  # The frames of one move.
REPEATS = 12
SCREENS = {"desktop": (1280, 800, 1), "dense desktop": (1280, 800, 2), "phone": (390, 760, 3)}
EARLY, LATE = 50, 50_000
MOVES = 256  # One whole segment of a save, so that early and late meet every case.
ROUNDS = 7
STORED_GAMES = 3000


_BUNDLE = """
import { bundle, withWorker } from "./web/bundle.mjs";
console.log(bundle(process.argv[1], { ...withWorker(), globalName: "exported" }));
console.log("Object.assign(window, exported);");
"""


def bundled(module: Path) -> str:
    """A script that makes a module's exports global."""
    command = ["node", "--input-type=module", "--eval", _BUNDLE, str(module.resolve())]
    return subprocess.check_output(command, cwd=Path(__file__).parents[1], encoding="utf-8")


class TimedPage:
    def __init__(self, browser: Browser, width: int, height: int, density: int) -> None:
        self.page = browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=density
        )
        self.page.goto((PAGE_FOLDER / "index.html").as_uri())
        self.page.wait_for_function("app.adviser.status.weights === 'ready'")
        self.page.add_script_tag(content=bundled(Path(__file__).with_suffix(".js")))
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def milliseconds(self, prepare: str, work: str) -> float:
        self.page.evaluate(prepare)
        start = self._thread_seconds()
        self.page.evaluate(work)
        return 1000 * (self._thread_seconds() - start)

    def _thread_seconds(self) -> float:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def frames_are_quick(browser: Browser, screen: str) -> bool:
    timed = TimedPage(browser, *SCREENS[screen])
    times = [
        timed.milliseconds(f"holdSlideAt({phase / PHASES})", f"drawFrames({REPEATS})") / REPEATS
        for phase in range(PHASES)
    ]
    print(f"frame, {screen}: mean {statistics.mean(times):.1f} ms, slowest {max(times):.1f} ms")
    return max(times) < FRAME_MS / 4


def late_moves_are_quick(browser: Browser) -> bool:
    timed = TimedPage(browser, *SCREENS["desktop"])
    moves: dict[int, list[float]] = {EARLY: [], LATE: []}
    loads: dict[int, list[float]] = {EARLY: [], LATE: []}
    for first in [EARLY, LATE] * ROUNDS:
        total = timed.milliseconds(f"beginAtMove({first})", f"playMoves({MOVES})")
        moves[first].append(total / MOVES)
        loads[first].append(timed.milliseconds("atRest()", "loadSave()"))
    for first in moves:
        move, load = statistics.median(moves[first]), statistics.median(loads[first])
        print(f"from move {first:,}: {move:.2f} ms a move, {load:.1f} ms to load the save")
    ratio = statistics.median(moves[LATE]) / statistics.median(moves[EARLY])
    print(f"a late move costs {ratio:.2f} times an early one")
    return ratio <= 2


def time_a_large_store(browser: Browser) -> None:
    timed = TimedPage(browser, *SCREENS["desktop"])
    timed.page.evaluate(f"storeGames({STORED_GAMES})")
    for work in ("restart()", "loadSave()"):
        median = statistics.median(timed.milliseconds("atRest()", work) for _ in range(ROUNDS))
        print(f"with {STORED_GAMES:,} games stored: {median:.0f} ms for {work}")


def main() -> int:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-accelerated-2d-canvas"]
        )
        met = [frames_are_quick(browser, screen) for screen in SCREENS]
        met.append(late_moves_are_quick(browser))
        time_a_large_store(browser)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
