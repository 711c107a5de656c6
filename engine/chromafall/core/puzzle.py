"""A puzzle is a set position with a goal, stored with a solution that the engine has checked."""

from functools import cache
from importlib import resources
from typing import Any

import msgspec

from chromafall.core.options import MODE, Option
from chromafall.core.position import Position

PUZZLE = "puzzle"  # names both the mode and the option that says which one
OWN, DAILY = "own", "daily"  # choices of that option, for puzzles that have no number
SOLVED, STUCK = "solved", "stuck"  # the endings
MOST_STARS = 3


class Puzzle(msgspec.Struct, frozen=True, omit_defaults=True):
    """Every game's puzzles have these parts. The first idea is the one that a puzzle is grouped by."""

    name: str
    ideas: tuple[str, ...]
    board: tuple[str, ...]

    def position(self) -> Position:
        raise NotImplementedError


def puzzle_option(count: int, *unnumbered: str) -> Option:
    numbers = (*range(1, count + 1),)
    return Option(PUZZLE, (*numbers, *unnumbered), 1, {MODE: [PUZZLE]}, usual=numbers)


@cache
def read_puzzles(game: str, kind: Any) -> Any:
    file = resources.files("chromafall_resources") / "puzzles" / f"{game}.json"
    return msgspec.json.decode(file.read_bytes(), type=tuple[kind, ...])
