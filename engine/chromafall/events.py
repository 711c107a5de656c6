"""Any game may report these events. They are for the app, and no part of the public interface."""

from collections.abc import Iterable
from typing import ClassVar

import msgspec

from chromafall.board import Block


class _OnPlayfield(msgspec.Struct, frozen=True, kw_only=True):
    """This base lets every event name its playfield by keyword, after its own fields."""

    playfield: int | None = 0  # None for an event of the whole match


class Event(_OnPlayfield, frozen=True):
    """An event is something that happened at a time on the game's clock."""

    time: int
    changes_hand: ClassVar[bool] = False  # whether a player has something else in hand from here on
    is_pass: ClassVar[bool] = False  # a pass, a wave or a clear, which a replay can stop at

    @property
    def is_forced_move(self) -> bool:
        """This is true where the game chose a move for a player who took too long."""
        return False

    def changes(self) -> Iterable[Block]:
        """Return what this event writes into the settled board, in order. Code 0 empties a cell."""
        return ()


class Refused(Event, frozen=True):
    """An action changed nothing."""

    player: int
    action: str
    why: str


class LevelUp(Event, frozen=True):
    """A new level was reached."""

    level: int


class Lost(Event, frozen=True):
    """Play cannot go on in a playfield."""

    why: str


class Ended(Event, frozen=True):
    """The match is over."""

    ending: str
