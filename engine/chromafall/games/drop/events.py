"""These events report what happens in the chute. A step shows for `lasts` ms; in Sprint all come at once."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from chromafall.board import Block, Cell
from chromafall.events import Event
from chromafall.games.drop.spheres import CRACKED, ROWS


class Shift(NamedTuple):
    """A shift is one sphere's move from its cell to another, or its destruction."""

    sphere: Block
    to: Cell | None  # None if it was destroyed


class Shifted(Event, frozen=True):
    """This is the base of the events that move, destroy or add spheres outside a pass."""

    lasts: int
    shifts: tuple[Shift, ...]
    added: tuple[Block, ...]

    def changes(self) -> Iterable[Block]:
        yield from (Block(x, y, 0) for (x, y, _), _ in self.shifts)
        yield from (Block(*to, sphere.code) for sphere, to in self.shifts if to and to[1] < ROWS)
        yield from self.added


class Released(Shifted, frozen=True):
    """A sphere fell, and came to rest as `added`. The shifts are what a heavy core broke through."""

    lane: int  # before any bumper
    lane_height: int  # the height of that lane
    points: int


class Surged(Shifted, frozen=True):
    """A player used a surge."""

    what: int
    points: int


class FloorRose(Shifted, frozen=True):
    """The floor pushed a new row in from beneath."""


class Matched(Event, frozen=True):
    """One pass cleared the spheres that matched, and cracked any void anchors that it hit."""

    is_pass: ClassVar[bool] = True
    lasts: int
    gone: tuple[Block, ...]
    cracked: tuple[Cell, ...]
    points: int  # 0 if the floor made it
    multiplier: int

    @property
    def pass_number(self) -> int:
        """This counts from 1 along the chain, and is 0 where there is no multiplier."""
        return self.multiplier.bit_length()

    def changes(self) -> Iterable[Block]:
        yield from (Block(x, y, 0) for x, y, _ in self.gone)
        yield from (Block(x, y, CRACKED) for x, y in self.cracked)


class Played(Event, frozen=True):
    """A player moved. The steps of that move follow."""

    player: int
    forced: bool  # by the sand timer

    @property
    def is_forced_move(self) -> bool:
        return self.forced


class Overflowed(Event, frozen=True):
    """A sphere was released into a full lane, which ends the game."""

    sphere: Block  # just above the chute


class Settled(Event, frozen=True):
    """A release that was shown step by step has run its course."""


class Selected(Event, frozen=True):
    """A player selected a sphere in their queue."""

    player: int


class Ready(Event, frozen=True):
    """A player's turn began, or their next sphere is ready."""

    player: int


class FloorWarning(Event, frozen=True):
    """The floor is about to rise."""

    rises_at: int
