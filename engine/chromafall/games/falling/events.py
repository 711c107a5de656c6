"""These events report what happens to a falling piece."""

from collections.abc import Iterable
from typing import ClassVar

from chromafall.board import Block
from chromafall.events import Event


class Appeared(Event, frozen=True):
    """A new piece appeared at the top of the board."""

    changes_hand: ClassVar[bool] = True
    blocks: tuple[Block, ...]


class Moved(Event, frozen=True):
    """The piece moved one cell, or turned."""

    how: str  # the action, or "gravity"


class Dropped(Event, frozen=True):
    """A hard drop took the piece down this many rows, to these blocks."""

    rows: int
    blocks: tuple[Block, ...]


class Locked(Event, frozen=True):
    """The piece came to rest, and its blocks are now part of the board."""

    changes_hand: ClassVar[bool] = True
    blocks: tuple[Block, ...]

    def changes(self) -> Iterable[Block]:
        return self.blocks


class Settled(Event, frozen=True):
    """A move has played out, and the mode is to say what follows. Only some modes' playfields report it."""
