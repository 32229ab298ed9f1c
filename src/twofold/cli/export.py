"""Write the script that holds the page's network, for its engine and its coach.

Put it in a copy of the page, as js/engine/weights.js, and that page plays with your weights.
"""

import zlib
from argparse import ArgumentParser, Namespace
from pathlib import Path

from twofold.numerals import whole_number
from twofold.rules.errors import InvalidError
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import FOURS

STEP = 8  # The finest that keeps the whole page under 4 MB compressed, with the shipped weights.
CHAMPION_STEP = 16  # That keeps the champion and its books under 15 MB.


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE", help="where the script goes")
    source = parser.add_mutually_exclusive_group().add_argument
    source(
        "--champion", action="store_true", help="write the champion's file, web/data/champion.gz"
    )
    source("--size", metavar="RxC", help="write another size's network, web/data/RxC.gz")
    source(
        "--weights",
        type=Path,
        metavar="FILE",
        help="from `twofold train` (default: the shipped ones)",
    )
    add(
        "--step",
        type=whole_number(1, 128),
        metavar="N",
        help="round weights to N steps: smaller and weaker as N grows"
        f" (default: {STEP}, {CHAMPION_STEP} with --champion, or the size's own)",
    )


def run(arguments: Namespace) -> int:
    from twofold.coach.page_weights import page_champion, page_script
    from twofold.engine.network.weights_file import load_weights, shipped_network
    from twofold.home import replacing

    out, weights = arguments.out.expanduser(), arguments.weights and arguments.weights.expanduser()
    if arguments.champion or arguments.size:
        if arguments.champion:
            contents = page_champion(arguments.step or CHAMPION_STEP)
        else:
            contents = _network_of(Size.parse(arguments.size), arguments.step)
        with replacing(out) as file:
            print(f"{out}: {file.write(contents):,} bytes")
        return 0
    if out.suffix.lower() != ".js":
        raise InvalidError(f"{out} would be a script for the page, so its name must end in .js")
    network = load_weights(weights) if weights else shipped_network()
    if network.shape.size != STANDARD:
        raise InvalidError(f"{weights} is for {network.shape.size}, and the script is for 4x4")
    if network.objective.goal or network.objective.points:
        aim = "a goal" if network.objective.goal else "points"
        raise InvalidError(f"{weights} was trained for {aim}, and the page needs survival's values")
    if network.objective.fours != FOURS:
        raise InvalidError(f"{weights} was trained for other odds of a 4 than the page's")
    script = page_script(network, arguments.step or STEP).encode()
    with replacing(out) as file:
        file.write(script)
    print(f"{out}: {len(script):,} bytes, or {len(zlib.compress(script)):,} compressed")
    return 0


def _network_of(size: Size, step: int | None) -> bytes:
    from twofold.coach.page_weights import SIZE_STEPS, page_network

    if size.upright not in SIZE_STEPS:
        raise InvalidError(f"--size is one of {', '.join(map(str, SIZE_STEPS))}, not {size}")
    return page_network(size.upright, step or SIZE_STEPS[size.upright])
