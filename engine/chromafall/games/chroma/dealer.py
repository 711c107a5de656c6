"""Chroma Drop's pieces are dealt from a shuffled bag of shapes."""

from typing import NamedTuple

from chromafall.games.chroma.inventory import Inventory, PaintPiece
from chromafall.games.falling.pieces import shapes
from chromafall.kernels import Shape, Stream

PRIMARIES = 3  # the first so many colours
SHAPES = shapes("## ### #./## #### ##/## .#./### #../### ..#/###")


class Dealer(NamedTuple):
    """A dealer never changes: dealing returns a piece, and the dealer for the next one."""

    stream: Stream  # never drawn from, so that dealers can be shared
    bag: tuple[Shape, ...] = ()

    def deal(self) -> tuple[PaintPiece, "Dealer"]:
        stream = self.stream.copy()
        shape, *bag = self.bag or stream.shuffled(SHAPES)
        return PaintPiece(shape, 1 + stream.below(PRIMARIES)), Dealer(stream, tuple(bag))


def bag_in_sight(inventory: Inventory) -> tuple[set[Shape], int]:
    """Return the shapes that the bag may still hold, to judge by the next pieces, and how many it holds."""
    dealt = inventory.counters.pieces + 1 + bool(inventory.held) + len(inventory.next)
    taken = dealt % len(SHAPES) or len(SHAPES)
    return set(SHAPES) - {piece.shape for piece in inventory.next[-taken:]}, len(SHAPES) - taken
