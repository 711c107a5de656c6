"""This module makes a search from a position of Drop."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from chromafall.kernels.drop.rules import ReleaseResolver
from chromafall.kernels.search import Search

_Spheres: TypeAlias = tuple[Iterable[int], int]  # and a count of surges

def make_search(
    cells: bytes,
    moves: Sequence[tuple[int, ...]],
    options: ReleaseResolver,
    seats: Sequence[tuple[Sequence[int], int, Sequence[int]]],
    bag: tuple[int, _Spheres, _Spheres],
    audit: tuple[int, int, int],
    floor: tuple[int, int, int, int, int],
) -> Search:
    """Make a search with these releases as its moves.

    A seat is a queue, a count of surges, and its own lanes. The player's is first, then the rivals' in turn.
    The bag is how many are left, what they are drawn from, and what a full bag holds. The audit's points
    are for a kept surge, the lowest lanes and a full lane. `floor` is when it next rises, when the game
    ends, the time between rises, the delay from a dampen, and the time that a move takes.
    """
