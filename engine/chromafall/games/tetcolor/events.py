"""These events are the steps of a chain. Each shows for `lasts` ms before the next."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from chromafall.board import Block, Cell
from chromafall.events import Event
from chromafall.games.cells import ICE


class Line(NamedTuple):
    """A line is a run or a full row: `length` cells from (x, y), each (dx, dy) from the last."""

    x: int
    y: int
    dx: int
    dy: int
    length: int
    full_row: bool


class Blast(NamedTuple):
    """A blast is one special going off, with the cells that it reaches."""

    source: Block
    area: tuple[Cell, ...]


class Hit(Event, frozen=True):
    """Blocks were struck. They are given as they were before."""

    is_pass: ClassVar[bool] = True
    lasts: int
    destroyed: tuple[Block, ...]
    thawed: tuple[Block, ...]
    armed: tuple[Block, ...]  # those of the destroyed that go off in the next wave
    points: int

    def changes(self) -> Iterable[Block]:
        yield from (Block(x, y, 0) for x, y, _ in self.destroyed)
        yield from (Block(x, y, code & ~ICE) for x, y, code in self.thawed)


class Struck(Hit, frozen=True):
    """The blocks in runs and full rows were struck."""

    lines: tuple[Line, ...]
    multiplier: int  # 0 if it only thawed, and so was no pass

    @property
    def pass_number(self) -> int:
        """This counts from 1 along the chain, and is 0 where there is no multiplier."""
        return self.multiplier.bit_length()


class Wave(Hit, frozen=True):
    """The specials that the last step destroyed went off together."""

    blasts: tuple[Blast, ...]
