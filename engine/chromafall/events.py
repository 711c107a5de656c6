"""Events that every game tells. Unstable: for the app, not a promise to other programs."""

from collections.abc import Iterable
from typing import ClassVar

import msgspec

from chromafall.board import Block


class Event(msgspec.Struct, frozen=True):
    time: int
    new_hand: ClassVar[bool] = False  # whether a player has something else in hand from here on
    is_pass: ClassVar[bool] = False  # a pass, a wave or a clear, which a replay can stop at

    def changes(self) -> Iterable[Block]:
        """What this event writes into the settled board, in order; code 0 empties a cell."""
        return ()


class Refused(Event, frozen=True):
    """An action changed nothing."""

    player: int
    action: str
    why: str


class LevelUp(Event, frozen=True):
    level: int


class Ended(Event, frozen=True):
    ending: str
