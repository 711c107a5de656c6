"""Each game tells the position editor what can be changed in its positions, and how."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject

from chromafall.board import Block, Grid
from chromafall.core.options import Options
from chromafall.core.position import Position, board_rows

P = TypeVar("P", bound=Position)


class Slot(NamedTuple, Generic[P]):
    """A slot is a piece, a queue or a row of targets, whose blocks are painted like the board's."""

    name: str
    blocks: Sequence[Block]
    paint: Callable[[int, int], P]  # given a block's index and a code
    reshape: Callable[[], P] | None = None


class Setting(NamedTuple, Generic[P]):
    """A setting is a part of a position that is one of a few numbers."""

    name: str
    value: int
    labels: Mapping[int, str]
    change: Callable[[int], P]


def counted(values: range) -> dict[int, str]:
    return {value: str(value) for value in values}


class Editing(QObject, Generic[P]):
    """Each game subclasses this to make changed positions. The engine then says whether they make sense."""

    def brushes(self, grid: Grid, options: Options, brush: int) -> list[list[int]]:
        """Return rows of the codes that can be painted, given the one in use. The eraser is 0."""
        return [list(grid.tokens)]

    def paint(self, grid: Grid, position: P, block: Block) -> P:
        return replace(position, board=board_rows(grid.parse(position.board).changed([block])))

    def emptied(self, grid: Grid, position: P) -> P:
        return replace(position, board=board_rows(grid.empty()))

    def as_puzzle(self, position: P) -> P:
        """Return the position as a puzzle can have it."""
        return position

    def slots(self, grid: Grid, options: Options, position: P) -> list[Slot[P]]:
        raise NotImplementedError

    def settings(self, options: Options, position: P) -> list[Setting[P]]:
        return []
