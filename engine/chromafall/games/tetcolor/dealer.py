"""This module deals the pieces of Tetcolor and Duo, and keeps Arcade's specials under their caps."""

import copy
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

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
_DRAW = tuple(special for special, weight in WEIGHTS.items() for _ in range(weight))
_CAP_OF = dict.fromkeys(WEIGHTS, "bombs") | {
    Special.ACTIVATOR: "activators",
    Special.STONE: "stones",
}
_PLAIN = bytes(range(len(COLOURS) + 1))


class SpecialOdds(NamedTuple):
    """These tell the search how a dealer gives out specials, so that it imagines pieces as they come."""

    special_percent: int
    ice_percent: int
    draw: tuple[Special, ...]  # empty in Classic
    caps: tuple[int, ...]


class Dealer:
    """A dealer draws shapes and colours from one random stream, and specials from another."""

    def __init__(self, seed: int, shapes: tuple[Shape, ...], *, arcade: bool) -> None:
        self.shapes = shapes
        self.arcade = arcade
        self.piece_stream, self.special_stream = self.streams_of(seed)

    @staticmethod
    def streams_of(seed: int) -> tuple[Stream, Stream]:
        return Stream.named(seed, "pieces"), Stream.named(seed, "specials")

    @property
    def odds(self) -> SpecialOdds:
        return SpecialOdds(SPECIAL_PERCENT, ICE_PERCENT, _DRAW if self.arcade else (), tuple(CAPS.values()))

    def copy(self) -> Self:
        dealer = copy.copy(self)
        dealer.piece_stream, dealer.special_stream = self.piece_stream.copy(), self.special_stream.copy()
        return dealer

    def deal(self, in_play: bytes) -> Piece:
        """Deal a piece, given the codes of the settled board and of the falling piece."""
        shape = self.piece_stream.pick(self.shapes)
        colours = [1 + self.piece_stream.below(len(COLOURS)) for _ in shape.poses[0]]
        if not self.arcade:
            return Piece(shape, tuple(colours))
        used = _count(in_play.translate(None, _PLAIN))
        return Piece(shape, tuple(self._with_special(colour, used) for colour in colours))

    def _with_special(self, colour: int, used: Counter[str]) -> int:
        # Always three draws, so that a cap never shifts what later blocks get.
        wants_special = self.special_stream.below(100) < SPECIAL_PERCENT
        special = self.special_stream.pick(_DRAW)
        wants_ice = self.special_stream.below(100) < ICE_PERCENT
        if not (wants_special and _take(used, _CAP_OF[special])):
            special = Special.NONE
        return code_of(colour, special, iced=wants_ice and _take(used, "ice"))


def _count(codes: Iterable[int]) -> Counter[str]:
    used: Counter[str] = Counter()
    for code in codes:
        if is_iced(code):
            used["ice"] += 1
        if special := special_of(code):
            used[_CAP_OF[special]] += 1
    return used


def _take(used: Counter[str], cap: str) -> bool:
    used[cap] += 1
    return used[cap] <= CAPS[cap]
