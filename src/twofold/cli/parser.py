"""argparse, with each mistake reported as one line that names its cause."""

import argparse
import sys
from typing import NoReturn

from twofold.rules.errors import InvalidError, TwofoldError


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        failure = sys.exception()
        # argparse words every ValueError of a `type=` as "invalid value", and drops the cause.
        if isinstance(failure, argparse.ArgumentError) and isinstance(
            failure.__context__, TwofoldError
        ):
            raise InvalidError(f"{failure.argument_name}: {failure.__context__}")
        raise InvalidError(f"{message} (see `{self.prog} --help`)")
