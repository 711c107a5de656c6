"""This module works out how blocks come down after a clear, in any game."""

from collections.abc import Iterable

from chromafall.board import Block, Board, Cell
from chromafall.events import Event


class Fell(Event, frozen=True):
    """Blocks fell into the gaps that a clear left."""

    lasts: int
    falls: tuple[tuple[Block, int], ...]  # each block where it lands, and the rows that it fell
    held: tuple[Cell, ...] = ()  # fixed blocks that stayed, with a gap beneath

    def changes(self) -> Iterable[Block]:
        yield from (Block(x, y + rows, 0) for (x, y, _), rows in self.falls)
        yield from (block for block, _ in self.falls)


def falls_between(before: Board, after: Board) -> tuple[tuple[Block, int], ...]:
    falls: list[tuple[Block, int]] = []
    for x in range(before.width):
        old, new = before.column(x), after.column(x)
        if old != new:
            # Blocks keep their order, so the nth of a column is still the nth.
            pairs = zip(_filled(old), _filled(new), strict=True)
            falls += [(Block(x, to, new[to]), start - to) for start, to in pairs if start != to]
    return tuple(falls)


def cleared_by_pass(passes: Iterable[Iterable[Block] | Fell]) -> tuple[tuple[Cell, ...], ...]:
    """Given each pass's blocks and each fall in order, return where those blocks stood at the start."""
    origins: dict[Cell, Cell] = {}
    found = []
    for step in passes:
        if isinstance(step, Fell):
            origins |= {(x, y): origins.get((x, y + rows), (x, y + rows)) for (x, y, _), rows in step.falls}
        else:
            found.append(tuple(origins.get((x, y), (x, y)) for x, y, _ in step))
    return tuple(found)


def _filled(column: bytes) -> list[int]:
    return [y for y, code in enumerate(column) if code]
