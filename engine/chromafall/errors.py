"""What the engine raises for bad input. Each message is one sentence that names the cause."""

import reprlib
from collections.abc import Iterable


class ChromafallError(ValueError):
    """The base of every error that bad input causes."""


class BadPosition(ChromafallError):
    """A board or position that is not valid."""


class BadOption(ChromafallError):
    """An unknown game, option or bot, or a value out of range."""


class BadReplay(ChromafallError):
    """A replay that cannot be read, or that does not play out as it claims."""


class IllegalMove(ChromafallError):
    """A placement, action or time that the game cannot take."""


def quoted(value: object) -> str:
    """Somebody's input, short enough for a message."""
    return reprlib.repr(value)


def one_of(choices: Iterable[object]) -> str:
    choices = list(choices)
    if len(choices) > 4 and choices == list(range(1, len(choices) + 1)):
        return f"1 to {len(choices)}"
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last
