"""Reading the parts of a position, as `chromafall resolve` takes it."""

from collections.abc import Mapping, Sequence

from chromafall.board import Board, Field
from chromafall.errors import BadPosition, one_of, quoted

COMMON_KEYS = ("game", "name", "expect")


def check_keys(position: Mapping[str, object], known: Sequence[str]) -> None:
    """A misspelt key would otherwise give a wrong answer in silence."""
    for key in position:
        if key not in known and key not in COMMON_KEYS:
            raise BadPosition(f"unknown key {quoted(key)}: this game takes {one_of(known)}")


def read_board(position: Mapping[str, object], field: Field) -> Board:
    rows = position.get("board")
    if not isinstance(rows, list):
        raise BadPosition('the position needs a "board": a list of rows, top to bottom')
    return field.parse(rows)
