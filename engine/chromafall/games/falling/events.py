"""What happens to a falling piece."""

from collections.abc import Iterable
from typing import ClassVar

from chromafall.board import Block
from chromafall.events import Event


class Appeared(Event, frozen=True):
    new_hand: ClassVar[bool] = True
    blocks: tuple[Block, ...]


class Moved(Event, frozen=True):
    how: str  # the action, or "gravity"


class Dropped(Event, frozen=True):
    """A hard drop, of this many rows, to these blocks."""

    rows: int
    blocks: tuple[Block, ...]


class Locked(Event, frozen=True):
    new_hand: ClassVar[bool] = True
    blocks: tuple[Block, ...]

    def changes(self) -> Iterable[Block]:
        return self.blocks
