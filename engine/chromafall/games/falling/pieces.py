"""This module defines the shapes of falling pieces, and the actions that steer them."""

from typing import NamedTuple

from chromafall.board import Block
from chromafall.kernels import Shape as Shape

Spot = tuple[int, int, int, int]  # x, y, turns, lift: see the pieces kernel

# The actions that steer, in the kernel's order.
STEPS = ("left", "right", "turn_right", "turn_left", "soft_drop")
DOWN = STEPS.index("soft_drop")
HARD_DROP = "hard_drop"


def shapes(outlines: str) -> tuple[Shape, ...]:
    return tuple(Shape(outline) for outline in outlines.split())


COMPACT = shapes("# ## ### #./##")
TETROMINOES = shapes("#### ##/## .#./### .##/##. ##./.## #../### ..#/###")
AWKWARD = shapes("####/#### ###/.#./.#. #.#/###/.#. #.#/###/#.# ##/#./##")


class Piece(NamedTuple):
    """A piece is a shape with a code for each of its blocks."""

    shape: Shape
    codes: tuple[int, ...]  # one for each block, in reading order

    @property
    def blocks(self) -> tuple[Block, ...]:
        """These are its blocks before any turn, from the lower left corner of its bounds."""
        return self.at()

    def at(self, spot: Spot = (0, 0, 0, 0)) -> tuple[Block, ...]:
        left, bottom, turns, _ = spot
        pose = self.shape.poses[turns]
        return tuple(Block(left + x, bottom + y, code) for (x, y), code in zip(pose, self.codes, strict=True))
