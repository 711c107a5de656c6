"""This module holds an evaluator's table where the search can read it."""

from chromafall.core.evaluator import Scales

class Evaluator:
    """An evaluator tells the search what a position is worth."""

    def __init__(self, scales: Scales, table: bytes | int) -> None:
        """A table is rows of 32 little-endian 16-bit numbers. A count gives that many rows of zeros."""
    @property
    def rows(self) -> int: ...
    @property
    def table(self) -> bytes: ...
