"""This module defines a position of Tetcolor or Duo."""

from chromafall.core.position import Count
from chromafall.games.falling.position import FallingPosition


class TetcolorPosition(FallingPosition, frozen=True):
    """This adds the count of destroyed blocks, which gives the level, and the attack that waits in Versus."""

    destroyed: Count = 0
    waiting: Count = 0
