"""This module resolves batches with the instructions that every processor of its kind has."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

BACK_END: str

def faster_back_ends() -> list[str]:
    """Return the other back ends that this processor can run, with the fastest last."""

def resolve_many(
    width: int,
    height: int,
    rows_clear: bool,
    before: NDArray[Any],
    after: NDArray[np.uint8],
    scores: NDArray[np.int64],
    passes: NDArray[np.int64],
    waves: NDArray[np.int64],
) -> bool:
    """Fill in the other arrays from `before`, or return False if a cell has an unknown code.

    The arrays are contiguous, and a board has its top row first. A score that is too large is -1.
    """

class PackedBoards:
    """These are boards kept as planes, as a search holds them, for timing the chains alone."""

    def __init__(self, width: int, height: int, rows_clear: bool, cells: bytes) -> None: ...
    def resolve_all(self) -> tuple[int, int]:
        """Resolve a copy of every board, and return the total score modulo 2^64 and the total passes."""
