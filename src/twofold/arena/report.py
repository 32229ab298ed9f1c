"""The standings as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from importlib.resources import files

from twofold.arena import wording
from twofold.arena.charts import ScoreAxis, histogram, share_bar
from twofold.arena.standings import Standings

COLOURS = 6


def report_html(standings: Standings) -> str:
    style = files("twofold.arena").joinpath("report.css").read_text(encoding="utf-8")
    body = "\n".join(_sections(standings))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Twofold arena: {escape(", ".join(standings.match.bots))}</title>
<style>{style}</style>
<main>
<h1>Twofold arena</h1>
<p>{wording.title(standings)}. Brackets and whiskers are 95% intervals.</p>
{body}
</main>
</html>
"""


def _sections(standings: Standings) -> Iterator[str]:
    yield from _list(
        "Verdicts",
        [
            f"<strong>{escape(verdict)}</strong><br><small>{escape(detail)}</small>"
            for verdict, detail in wording.verdicts(standings)
        ],
    )
    scores = {label: map(_figure, row) for label, row in wording.score_rows(standings).items()}
    yield _table("Scores", standings, scores)
    yield from _distributions(standings)
    yield _table("Tiles reached", standings, dict(_tile_rows(standings)))
    yield from _list(
        "Forfeits",
        [escape(line) for tally in standings.tallies for line in wording.forfeits(tally)],
    )


def _distributions(standings: Standings) -> Iterator[str]:
    axis = ScoreAxis.of(standings)
    scale = " The scale is logarithmic." if axis.logarithmic else ""
    yield f"<h2>Score distributions</h2><p>The dashed line is the median.{scale}</p>"
    for place, tally in enumerate(standings.tallies):
        yield (
            f'<div class="bot{place % COLOURS}"><h3 class="key">{escape(tally.bot)}</h3>'
            f"{histogram(tally, axis)}</div>"
        )


def _tile_rows(standings: Standings) -> Iterator[tuple[str, Iterable[str]]]:
    for tile in standings.telling_tiles():
        shares = [tally.reached(tile) for tally in standings.tallies]
        yield str(tile), [_figure(wording.share_figure(it)) + share_bar(it) for it in shares]


def _table(heading: str, standings: Standings, rows: Mapping[str, Iterable[str]]) -> str:
    names = "".join(
        f'<th scope="col" class="key bot{place % COLOURS}">{escape(bot)}</th>'
        for place, bot in enumerate(standings.match.bots)
    )
    body = "\n".join(
        f'<tr><th scope="row">{label}</th>'
        + "".join(f'<td class="bot{place % COLOURS}">{cell}</td>' for place, cell in enumerate(row))
        + "</tr>"
        for label, row in rows.items()
    )
    return (
        f'<h2>{heading}</h2><div class="scroll" tabindex="0" role="region" aria-label="{heading}">'
        f"<table><thead><tr><td></td>{names}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _figure(figure: wording.Figure) -> str:
    return figure.value + (f" <small>({figure.interval})</small>" if figure.interval else "")


def _list(heading: str, items: list[str]) -> Iterator[str]:
    if items:
        yield f"<h2>{heading}</h2><ul>{''.join(f'<li>{item}</li>' for item in items)}</ul>"
