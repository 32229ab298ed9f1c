"""argparse, with each mistake reported as one line that names its cause."""

from __future__ import annotations

import argparse
import sys

from twofold.rules.errors import InvalidError, TwofoldError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


class Parser(argparse.ArgumentParser):
    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        # The parser's own method builds a help formatter, whose imports slow every filter's start.
        group = self._optionals if names[0].startswith("-") else self._positionals
        return group.add_argument(*names, **options)

    def error(self, message: str) -> NoReturn:
        failure = sys.exception()
        # argparse words every ValueError of a `type=` as "invalid value", and drops the cause.
        if isinstance(failure, argparse.ArgumentError) and isinstance(
            failure.__context__, TwofoldError
        ):
            raise InvalidError(f"{failure.argument_name}: {failure.__context__}")
        raise InvalidError(f"{message} (see `{self.prog} --help`)")
