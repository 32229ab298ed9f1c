"""The endgame table in the cache: built once, among the solver's other tables, and then mapped."""

import hashlib
import logging
import shutil
from pathlib import Path

import numpy as np

from twofold.cores import usable_cores
from twofold.rules.errors import TwofoldError
from twofold.solve.cache import files_of, locked, tables_folder
from twofold.solve.endgame import rim, skeletons
from twofold.solve.endgame.layout import Layout, make_layout
from twofold.solve.endgame.lookup import Endgames, look_up_moves
from twofold.solve.endgame.sweep import sweep
from twofold.solve.estimate import describe_bytes
from twofold.solve.progress import showing_progress
from twofold.solve.table_file import (
    DamagedTableError,
    Record,
    Summary,
    Writer,
    checked_summary,
    record_check,
)

NAME = "4x4-endgame"
WITHOUT_IT = "champion:table=no plays without it"
_SHOWN_BOARD = "####/689#/1232/..11"  # Its chance stands for the table's in `twofold tables`.
_PLACE = np.dtype(np.uint16)
_log = logging.getLogger("twofold")


def endgame_table() -> Endgames:
    """It is built first if it is missing, damaged, or made from another list of skeletons."""
    text = skeletons.SHIPPED.read_text(encoding="ascii")
    layout = make_layout(skeletons.parse_skeletons(text))
    terms = f"{rim.UNLISTED} {rim.TWINS_APART} {rim.WALLS_ASTRAY}\n{text}".encode()
    definition = [hashlib.sha256(terms).hexdigest()]
    if not (summary := _stored(definition)):
        with locked(NAME):
            summary = _stored(definition) or _build(layout, definition)
    return _mapped(layout, files_of(NAME).table, summary.layers)


def _stored(definition: list[str]) -> Summary | None:
    try:
        summary = checked_summary(files_of(NAME).table)
    except (FileNotFoundError, NotADirectoryError, DamagedTableError):
        return None
    return summary if summary.definition == definition else None


def _mapped(layout: Layout, path: Path, entries: dict[int, Record]) -> Endgames:
    layers = range(len(layout.layer_sizes))
    starts = [entries[n].offset // _PLACE.itemsize if n in entries else 0 for n in layers]
    return Endgames(layout, np.asarray(np.memmap(path, _PLACE, "r")), np.array(starts, np.int64))


def _build(layout: Layout, definition: list[str]) -> Summary:
    files, places, done = files_of(NAME), int(layout.layer_sizes.sum()), 0
    for path in files:
        path.unlink(missing_ok=True)
    needed, free = places * _PLACE.itemsize, shutil.disk_usage(tables_folder()).free
    if needed > free:
        raise TwofoldError(
            f"{NAME} needs {describe_bytes(needed)}, and {describe_bytes(free)} is free in"
            f" {tables_folder()}; {WITHOUT_IT}"
        )
    _log.warning("twofold: solving %s for the champion, once: %s", NAME, describe_bytes(needed))
    with Writer(files.valued, definition) as journal, showing_progress(NAME) as report:
        for layer, chances in sweep(layout, usable_cores()):
            journal.append(layer, chances.data, bytes(-chances.nbytes % 8))
            done += len(chances)
            report(done / places)
        shown = skeletons.parse_board(_SHOWN_BOARD)
        chance = look_up_moves(_mapped(layout, files.valued, journal.layers), shown, np.empty(4))
        summary = journal.finish(NAME, places, chance)
    files.valued.replace(files.table)
    record_check(files.table, passed=True)
    return summary
