"""The endgame table in the cache: built once, among the solver's other tables, and then mapped."""

import functools
import logging
import shutil
import sqlite3
from pathlib import Path

import numpy as np

from twofold.cores import usable_cores
from twofold.rules.errors import TwofoldError
from twofold.solve.cache import files_of, locked, tables_folder
from twofold.solve.endgame import rim, skeletons
from twofold.solve.endgame.layout import Layout, make_layout
from twofold.solve.endgame.lookup import Endgames, look_up_moves
from twofold.solve.endgame.sweep import sweep
from twofold.solve.journal import Journal, checksum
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
    say_once = functools.cache(_log.warning)
    try:
        if not (summary := _stored(terms)):
            with locked(NAME, lambda: say_once(f"twofold: waiting for the run that solves {NAME}")):
                summary = _stored(terms) or _build(layout, terms)
        offsets = {tag: entry.offset for tag, entry in summary.layers.items()}
        return _mapped(layout, files_of(NAME).table, offsets)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        message = f"cannot keep {NAME} in {tables_folder()}: {reason}; {WITHOUT_IT}"
        raise TwofoldError(message) from None


def _stored(terms: bytes) -> Summary | None:
    try:
        summary = trusted_summary(files_of(NAME).table)
    except (FileNotFoundError, DamagedTableError):
        return None
    solved = summary.layers.get(_TERMS_TAG)
    return summary if solved and solved.checksum == checksum(_TERMS_TAG, terms) else None


def _mapped(layout: Layout, path: Path, offsets: dict[int, int]) -> Endgames:
    starts = [offsets.get(layer, 0) // _PLACE.itemsize for layer in range(len(layout.layer_sizes))]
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
        offsets = {tag: entry.offset for tag, entry in journal.entries.items()}
        shown = skeletons.parse_board(_SHOWN_BOARD)
        chance = look_up_moves(_mapped(layout, files.valued, offsets), shown, np.empty(4))
        summary = finish(journal, NAME, places, chance)
    trust(files.valued, summary)
    files.valued.replace(files.table)
    return summary
