"""The report's section "Why does my bot lose?"."""

from collections.abc import Iterator, Mapping
from html import escape

from twofold.arena.reports import wording
from twofold.arena.reports.losses import GAMES, LAST_MOVES, Diagnosis, Example, Kind
from twofold.arena.statistics.standings import Standings
from twofold.numerals import counted


def losses_section(standings: Standings, diagnoses: Mapping[int, Diagnosis]) -> Iterator[str]:
    if not diagnoses:
        return
    yield "<h2>Why does my bot lose?</h2>"
    if all(diagnosis.errors is None for diagnosis in diagnoses.values()):
        yield f"<p>The coach cannot judge moves on {standings.match.size}.</p>"
        return
    yield (
        f"<p>The coach reviewed the last {LAST_MOVES} moves of each bot's first {GAMES} lost games."
        " These are the commonest kinds of error, with the costliest examples.</p>"
    )
    is_folded = wording.is_ranking(standings)
    for entrant, *_ in standings.ranking():
        if diagnosis := diagnoses.get(entrant):
            name = escape(wording.label(standings.tallies[entrant]))
            kinds = "".join(map(_kind, diagnosis.kinds))
            yield (
                f"<details{'' if is_folded else ' open'}><summary><strong>{name}</strong>"
                f" <small>{escape(_headline(diagnosis))}</small></summary>{kinds}</details>"
            )


def _headline(diagnosis: Diagnosis) -> str:
    tally = f"{counted(diagnosis.errors or 0, 'error')} in {counted(diagnosis.moves, 'move')}"
    return f"{diagnosis.kinds[0].title}; {tally}" if diagnosis.kinds else tally


def _kind(kind: Kind) -> str:
    return (
        f"<h3>{escape(kind.title)} <small>{counted(kind.errors, 'time')}</small></h3>"
        f'<p>{escape(kind.advice)}</p><div class="examples">'
        f"{''.join(map(_example, kind.examples))}</div>"
    )


def _example(example: Example) -> str:
    board = example.board
    cells = [
        f'<td class="{_classes(tile, cell in example.cells)}">{tile or ""}</td>'
        for cell, tile in enumerate(board.cells)
    ]
    width = board.size.columns
    rows = "".join(
        f"<tr>{''.join(cells[first : first + width])}</tr>" for first in range(0, len(cells), width)
    )
    return (
        f'<figure><table class="board">{rows}</table><figcaption>'
        f"<strong>It played {example.played}; {example.best} was better.</strong>"
        f" {escape(example.why)}<br><small>Seed {example.seed}, move {example.number:,}:"
        f" <code>{board}</code></small></figcaption></figure>"
    )


def _classes(tile: int, is_marked: bool) -> str:
    size = "large" if tile >= 128 else "small" if tile else "empty"
    return f"{size} marked" if is_marked else size
