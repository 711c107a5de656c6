"""This module makes a search from a position of Chroma Drop."""

from collections.abc import Collection, Sequence
from typing import Any

from chromafall.kernels.falling import Shape
from chromafall.kernels.search import Search

def make_search(
    cells: bytes,
    inventory: tuple[Any, ...],
    moves: Sequence[tuple[Sequence[str], Sequence[int]]],
    shapes: Sequence[Shape],
    bag: tuple[Collection[Shape], int],
    prices: tuple[int, int, int],
) -> Search:
    """Make a search with these moves, each of them the actions that come first and then a spot.

    The inventory is the counters, the piece, the next pieces, the held one and whether hold has been used.
    The bag is the shapes that may be left in it, and how many are. The prices are the ink for a recolour
    and a bleach, and the points for a dropped row.
    """
