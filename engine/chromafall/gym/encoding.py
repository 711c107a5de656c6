"""An encoding gives one game's moves fixed numbers, and shows what a player sees as arrays."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from chromafall.core.match import Match
from chromafall.core.options import MODE, check_options
from chromafall.core.view import Placement
from chromafall.errors import BadOption, one_of, quoted
from chromafall.games import find_game

Observation = dict[str, NDArray[Any]]
MOST = 2**31 - 1  # of a count that has no limit


class Encoding(ABC):
    """A subclass says how one game is shown and played. It holds no game in progress."""

    actions: int  # how many there are
    solo_mode: str

    def __init__(self, game: str, options: Mapping[str, object], mode: str | None = None) -> None:
        self.spec, mode = find_game(game), mode or self.solo_mode
        given = {MODE: mode} | {name.replace("_", "-"): value for name, value in options.items()}
        if given[MODE] != mode:
            raise BadOption(f"this environment plays the mode {mode}, not {quoted(given[MODE])}")
        self.options = check_options(game, self.spec.options, given)

    @abstractmethod
    def boxes(self) -> dict[str, spaces.Space[Any]]:
        """Return the space of each part of an observation."""

    @abstractmethod
    def observe(self, match: Match, player: int) -> Observation: ...

    @abstractmethod
    def mask(self, match: Match, player: int) -> bytearray:
        """Return a byte for each action, which is 1 if the player can take it now."""

    @abstractmethod
    def commands(self, match: Match, player: int, action: int) -> Iterator[str]:
        """Yield the game's own actions for a legal one. Each is to be taken before the next is asked for."""

    @abstractmethod
    def action_of(self, placement: Placement) -> int: ...

    def play(self, match: Match, action: int) -> None:
        """Make a solo player's legal move as quickly as may be, and go on to the next."""
        for command in self.commands(match, 0, action):
            match.act(0, command)
        match.settle()

    def board_box(self) -> spaces.Box:
        grid = self.spec.grid
        return spaces.Box(0, max(grid.tokens), (grid.height, grid.width), np.uint8)


def counts_box(*most: int) -> spaces.Box:
    return spaces.Box(0, np.array(most), dtype=np.int32)


def is_legal(mask: bytes, action: SupportsIndex) -> bool:
    return 0 <= operator.index(action) < len(mask) and bool(mask[action])


def checked_render_mode(mode: str | None, known: list[str]) -> str | None:
    if mode not in (None, *known):
        raise BadOption(f"render_mode must be {one_of([None, *known])}, not {quoted(mode)}")
    return mode
