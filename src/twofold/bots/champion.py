"""`champion`: the network, with a longer search."""

from twofold.bots.bot import Bot
from twofold.bots.engine_bot import Settings
from twofold.bots.options import allow_only
from twofold.bots.searching import NETWORK_OPTIONS, NetworkBot
from twofold.engine import Tuning
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.row_guard import GUARD
from twofold.rules.errors import InvalidError, quoted

CHAMPION = Settings(tuning=Tuning(threshold=5e-3))


def make_champion(options: dict[str, str]) -> Bot:
    allow_only(options, "champion", *NETWORK_OPTIONS, "table")
    if options.get("table", "yes").lower() not in ("yes", "no"):
        raise InvalidError(f"table is yes or no, not {quoted(options['table'])}")
    return NetworkBot(options, CHAMPION, lambda network: network_evaluator(network, GUARD))
