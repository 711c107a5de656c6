"""This module defines Chroma Drop's board, counters, prices and grades."""

from typing import NamedTuple

from chromafall.board import Grid
from chromafall.core import view
from chromafall.games.cells import COLOURS, PAINTS
from chromafall.kernels import chroma

GRID = Grid("chroma", *chroma.SIZE, dict(enumerate(f".{COLOURS}")), PAINTS)
BUFFER = chroma.BUFFER
STARTING_INK = 5
MAX_INK = chroma.MAX_INK
MAX_REROLLS = chroma.MAX_REROLLS
IDLE_LIMIT = chroma.IDLE_LIMIT
MIXES = chroma.MIXES  # two primaries, and what they make

RECOLOUR, BLEACH, HOLD = "recolour", "bleach", "hold"
REROLL = view.REROLL
PRICES = {RECOLOUR: 1, BLEACH: 2}  # in ink
GRADES = {"D": 0, "C": 450, "B": 1100, "A": 2200, "S": 4000}


class Counters(NamedTuple):
    """The counters are the target colours and the numbers that carry over from move to move."""

    targets: tuple[int, int, int]
    ink: int = STARTING_INK
    rerolls: int = MAX_REROLLS
    lines: int = 0
    pieces: int = 0
    idle: int = 0
    combo: int = 0
    ink_spent: bool = False


def grade_of(score: int) -> str:
    return [grade for grade, least in GRADES.items() if score >= least][-1]


def next_grade(score: int) -> tuple[str, int] | None:
    """Return the next grade up, and the points that it still takes."""
    return next(((grade, least - score) for grade, least in GRADES.items() if score < least), None)
