"""The champion's chain of tables, which champion.toml defines."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING

from twofold.rules.errors import TwofoldError
from twofold.solve.estimate import estimate, in_all
from twofold.solve.formations import Formation
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.tables import open_table, stored_summary

if TYPE_CHECKING:
    from twofold.solve.probe import Probe

NAME = "champion"


def _read_chain() -> list[Problem]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    chain: dict[str, Problem] = {}
    for entry in data["tables"]:
        name, target, then = entry.pop("name"), entry.pop("target"), entry.pop("then", None)
        drawing = data["drawings"][entry.pop("drawing")]
        formation = Formation(f"{NAME}.{name}", drawing, **entry)
        chain[f"{name}-{target}"] = formation_problem(formation, target, then and chain[then])
    return [*chain.values()]


CHAIN = _read_chain()


def is_built() -> bool:
    return all(map(stored_summary, CHAIN))


def open_chain() -> "Probe":
    """It never builds a table: if one is missing or damaged, the error names the command."""
    from twofold.solve.probe import make_probe

    if missing := [problem for problem in CHAIN if not stored_summary(problem)]:
        raise TwofoldError(
            f"the champion needs its tables: `twofold solve {NAME}` builds them"
            f" ({in_all(map(estimate, missing)).describe()})"
        )
    return make_probe([table for problem in CHAIN if (table := open_table(problem))])
