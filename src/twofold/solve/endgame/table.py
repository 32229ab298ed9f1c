"""The endgame table in the cache: built once, among the solver's other tables, and then mapped."""

import logging
import shutil
from pathlib import Path

import numpy as np

from twofold.cores import usable_cores
from twofold.rules.errors import TwofoldError
from twofold.solve.cache import files_of, keeping, locked_for_solving, tables_folder
from twofold.solve.endgame import rim, skeletons
from twofold.solve.endgame.layout import Layout, make_layout
from twofold.solve.endgame.lookup import Endgames, look_up_moves
from twofold.solve.endgame.sweep import sweep
from twofold.solve.journal import Entry, Journal, checksum
from twofold.solve.needs import describe_bytes
from twofold.solve.progress import showing_progress
from twofold.solve.table_file import DamagedTableError, Summary, finish, trust, trusted_summary

NAME = "4x4-endgame"
WITHOUT_IT = "champion:table=no plays without it"
_SHOWN_BOARD = "####/689#/1232/..11"  # Its chance stands for the table's in `twofold tables`.
_TERMS_TAG = -2  # The record of what was solved. The layers' tags are their half sums.
_PLACE = np.dtype(np.uint16)
_log = logging.getLogger("twofold")


def endgame_table() -> Endgames:
    """It is built first if it is missing, damaged, or made from another list of skeletons."""
    text = skeletons.SHIPPED.read_text(encoding="ascii")
    layout = make_layout(skeletons.parse_skeletons(text))
    terms = f"{rim.UNLISTED} {rim.TWINS_APART} {rim.WALLS_ASTRAY}\n{text}".encode()
    terms += b" " * (-len(terms) % 8)
    with keeping(NAME, f"; {WITHOUT_IT}"):
        if not (summary := _stored(terms)):
            with locked_for_solving(NAME):
                summary = _stored(terms) or _build(layout, terms)
        return _mapped(layout, files_of(NAME).table, summary.layers)


def _stored(terms: bytes) -> Summary | None:
    try:
        summary = trusted_summary(files_of(NAME).table)
    except (FileNotFoundError, DamagedTableError):
        return None
    solved = summary.layers.get(_TERMS_TAG)
    return summary if solved and solved.checksum == checksum(_TERMS_TAG, terms) else None


def _mapped(layout: Layout, path: Path, entries: dict[int, Entry]) -> Endgames:
    layers = range(len(layout.layer_sizes))
    starts = [entries[n].offset // _PLACE.itemsize if n in entries else 0 for n in layers]
    return Endgames(layout, np.asarray(np.memmap(path, _PLACE, "r")), np.array(starts, np.int64))


def _build(layout: Layout, terms: bytes) -> Summary:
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
    with Journal(files.valued) as journal, showing_progress(NAME, is_long=True) as report:
        journal.append(_TERMS_TAG, terms)
        for layer, chances in sweep(layout, usable_cores()):
            journal.append(layer, chances.data, bytes(-chances.nbytes % 8))
            done += len(chances)
            report(done / places)
        shown = skeletons.parse_board(_SHOWN_BOARD)
        chance = look_up_moves(_mapped(layout, files.valued, journal.entries), shown, np.empty(4))
        summary = finish(journal, NAME, places, chance)
    trust(files.valued, summary)
    files.valued.replace(files.table)
    return summary
