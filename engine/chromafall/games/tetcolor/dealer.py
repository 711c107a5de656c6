"""Deals pieces, and keeps Arcade's specials under their caps."""

import copy
from collections import Counter
from collections.abc import Iterable
from typing import Self

from chromafall.games.cells import COLOURS, Special, code_of, is_iced, special_of
from chromafall.games.falling.pieces import Piece
from chromafall.kernels import Shape, Stream

SPECIAL_PERCENT = 8
ICE_PERCENT = 5
WEIGHTS = {
    Special.BOMB: 5,
    Special.HORIZONTAL: 3,
    Special.VERTICAL: 3,
    Special.LIGHTNING: 2,
    Special.MEGA: 1,
    Special.ACTIVATOR: 2,
    Special.STONE: 4,
}
CAPS = {"bombs": 5, "activators": 3, "stones": 10, "ice": 10}
_DRAW = [special for special, weight in WEIGHTS.items() for _ in range(weight)]
_CAP_OF = dict.fromkeys(WEIGHTS, "bombs") | {
    Special.ACTIVATOR: "activators",
    Special.STONE: "stones",
}
_PLAIN = bytes(range(len(COLOURS) + 1))


class Dealer:
    def __init__(self, seed: int, shapes: tuple[Shape, ...], *, arcade: bool) -> None:
        self.shapes = shapes
        self.arcade = arcade
        self._pieces = Stream.named(seed, "pieces")
        self._specials = Stream.named(seed, "specials")

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._pieces, twin._specials = self._pieces.copy(), self._specials.copy()
        return twin

    def essence(self) -> list[int]:
        return [self._pieces.state, self._specials.state]

    def deal(self, in_play: bytes) -> Piece:
        """`in_play` is the codes of the settled board and of the falling piece."""
        shape = self._pieces.pick(self.shapes)
        colours = [1 + self._pieces.below(len(COLOURS)) for _ in shape.poses[0]]
        if not self.arcade:
            return Piece(shape, tuple(colours))
        used = _count(in_play.translate(None, _PLAIN))
        return Piece(shape, tuple(self._dress(colour, used) for colour in colours))

    def _dress(self, colour: int, used: Counter[str]) -> int:
        # Always three draws, so that a cap never shifts what later blocks get.
        lucky = self._specials.below(100) < SPECIAL_PERCENT
        special = self._specials.pick(_DRAW)
        cold = self._specials.below(100) < ICE_PERCENT
        if not (lucky and _take(used, _CAP_OF[special])):
            special = Special.NONE
        return code_of(colour, special, iced=cold and _take(used, "ice"))


def _count(codes: Iterable[int]) -> Counter[str]:
    used: Counter[str] = Counter()
    for code in codes:
        used["ice"] += is_iced(code)
        if special := special_of(code):
            used[_CAP_OF[special]] += 1
    return used


def _take(used: Counter[str], cap: str) -> bool:
    used[cap] += 1
    return used[cap] <= CAPS[cap]
