"""These events are the steps of a chain, each shown for `lasts` ms, and what happens in Versus."""

from collections.abc import Iterable
from typing import ClassVar, Literal, NamedTuple

from chromafall.board import Block, Board, Cell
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


class Attacked(Event, frozen=True):
    """In Versus, a chain's attack cancelled some of what waited, and the rest went to the rival."""

    cancelled: int
    sent: int


class Threatened(Event, frozen=True):
    """The rival's attack has come, and this much waits in all."""

    waiting: int


class Rose(Event, frozen=True):
    """Rows of attack came up from the floor, and left this board."""

    lasts: int
    rows: int
    board: Board

    def changes(self) -> Iterable[Block]:
        width = self.board.width
        return (Block(at % width, at // width, code) for at, code in enumerate(self.board.cells))


class ClosedIn(Event, frozen=True):
    """Attack is multiplied by this from now on."""

    factor: int


class RoundEnded(Event, frozen=True):
    """A round is over for a playfield."""

    result: Literal["won", "lost", "drawn"]


class RoundBegan(Event, frozen=True):
    """The board was wiped of these blocks, for the round with this number."""

    number: int
    wiped: tuple[Block, ...]

    def changes(self) -> Iterable[Block]:
        return (Block(x, y, 0) for x, y, _ in self.wiped)
