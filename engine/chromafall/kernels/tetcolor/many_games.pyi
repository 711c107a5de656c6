"""This module plays many games of Tetcolor or Duo side by side, for the vector environment."""

from collections.abc import Sequence

from chromafall.kernels.falling.pieces import Shape

class ManyGames:
    """These games each take one placement at a time. They are all over until they are begun."""

    def __init__(
        self,
        count: int,
        width: int,
        height: int,
        rows_clear: bool,
        shapes: Sequence[Shape],
        specials: tuple[int, int, Sequence[int], Sequence[int]],
    ) -> None: ...
    def begin(self, index: int, piece_stream: int, special_stream: int) -> None:
        """Start a game anew, from the states of its dealer's two streams."""
    def step(self, actions: bytes) -> tuple[bytearray, bytearray, bytearray]:
        """Take an int64 action for each game. Return its int64 points, whether it was legal, and `over`."""
    def observe(self) -> tuple[bytearray, bytearray, bytearray]:
        """Return the boards, the pieces in hand and next, and the masks, as the environment shows them."""
