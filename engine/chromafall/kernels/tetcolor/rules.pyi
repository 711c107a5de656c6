"""This module resolves Tetcolor's and Duo's chains for Python, at once or step by step."""

class ChainResolver:
    """This resolves chains on one size of field. Cells are a byte each, row by row from the floor."""

    def __init__(self, width: int, height: int, rows_clear: bool) -> None: ...
    @property
    def rows_clear(self) -> bool: ...
    def resolve(self, cells: bytes) -> tuple[bytes, int, int, int]:
        """Return the settled cells, the exact score, passes and waves."""
    def trace(self, cells: bytes) -> tuple[list[tuple[int, bytes, list[tuple[int, int]]]], list[int]]:
        """Return the steps, and each pass's points before its multiplier.

        A step is its kind (0 strike, 1 wave, 2 collapse), the cells after it, and the places
        that it armed, or for a collapse those that were fixed.
        """
    def lines(self, cells: bytes) -> list[tuple[int, int, int, int, int, bool]]:
        """Return each run and full row, as x, y, dx, dy, length, and whether it is a full row."""
    def area(self, cells: bytes, x: int, y: int) -> list[tuple[int, int]]:
        """Return the places that the special at (x, y) reaches."""
