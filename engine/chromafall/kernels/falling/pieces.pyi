"""This module gives Python shapes and their moves. A spot is (x, y, turns, lift)."""

from typing import TypeAlias

_Spot: TypeAlias = tuple[int, int, int, int]

class Shape:
    """A shape is made from an outline such as "#./##". Its blocks are numbered in reading order."""

    def __init__(self, outline: str) -> None: ...
    @property
    def outline(self) -> str: ...
    @property
    def poses(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """These are each block's (x, y) after 0 to 3 turns to the right."""

class PieceMover:
    """A piece mover tells where one shape can go on one board."""

    def __init__(self, width: int, height: int, cells: bytes, shape: Shape) -> None: ...
    def fits(self, start: _Spot) -> bool: ...
    def spawn_spot(self) -> _Spot | None:
        """Return where the shape appears, or None if it has no room."""
    def step(self, start: _Spot, step: int) -> _Spot | None:
        """Take a step (0 left, 1 right, 2 turn right, 3 turn left, 4 down), or return None if blocked."""
    def landing(self, start: _Spot) -> _Spot: ...
    def placements(self, start: _Spot) -> list[_Spot]:
        """Return every resting spot within reach, by turns, then x, then y."""
    def landing_mask(self, start: _Spot, codes: tuple[int, ...]) -> bytearray:
        """Return a byte for every spot, in that order, which is 1 for the first to give each placement."""
    def route(self, start: _Spot, goal: _Spot) -> list[int] | None:
        """Return the fewest steps after which a hard drop lands on the goal, or None."""
