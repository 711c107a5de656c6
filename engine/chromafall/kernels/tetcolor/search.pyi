"""This module makes a search from a position of Tetcolor or Duo."""

from collections.abc import Sequence

from chromafall.kernels.falling import Shape
from chromafall.kernels.search import Search

def make_search(
    width: int,
    height: int,
    rows_clear: bool,
    cells: bytes,
    pieces: Sequence[tuple[Shape, Sequence[int]]],
    spots: Sequence[Sequence[int]],
    shapes: Sequence[Shape],
    specials: tuple[int, int, Sequence[int], Sequence[int]],
) -> Search:
    """Make a search whose moves put the first piece on these spots. A second piece is the next one.

    `specials` is the percent of blocks that get one, the percent that get ice, the specials to draw from,
    and the caps on bombs, activators, stones and ice.
    """
