"""From what a user writes for BOT to a bot."""

from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin


def load_bot(spec: str) -> Bot:
    return load_builtin(spec)
