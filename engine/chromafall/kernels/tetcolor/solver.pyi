"""This module tries every way of playing a Tetcolor puzzle's pieces."""

from collections.abc import Sequence

from chromafall.kernels.falling import Shape

class Solver:
    """A solver has a board, up to five pieces, and the spots that the first of them may take.

    It releases the GIL, and gives up after 40 million ways.
    """

    def __init__(
        self,
        width: int,
        height: int,
        cells: bytes,
        pieces: Sequence[tuple[Shape, Sequence[int]]],
        spots: Sequence[Sequence[int]],
    ) -> None: ...
    def shortest(self) -> tuple[int, int] | None:
        """Return the index of the spot that begins a shortest solution, and that solution's length."""
    def count(self) -> tuple[int, int]:
        """Return how many ways of playing the pieces empty the board, and how many there are."""
