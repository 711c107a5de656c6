"""Turns the kernel's trace of a chain into timed events."""

from typing import NamedTuple

from chromafall.board import Block, Board, Place
from chromafall.games.falling.state import CLEAR_TIME, COLLAPSE_TIME
from chromafall.games.tetcolor.events import Blast, Fell, Line, Struck, Wave
from chromafall.kernels import Resolver

WAVE_TIME = 500
STRIKE, WAVE, COLLAPSE = range(3)


class Step(NamedTuple):
    event: Struck | Wave | Fell
    board: Board  # after it


class Chain(NamedTuple):
    """How a chain's points add up, so far."""

    passes: tuple[int, ...] = ()  # each one's points, multiplied
    multiplier: int = 0  # of the latest pass
    blasted: int = 0

    @property
    def points(self) -> int:
        return sum(self.passes) + self.blasted

    def after(self, event: Struck | Wave) -> "Chain":
        if isinstance(event, Wave):
            return self._replace(blasted=self.blasted + event.points)
        if not event.multiplier:
            return self
        return self._replace(passes=(*self.passes, event.points), multiplier=event.multiplier)


def steps_of(resolver: Resolver, board: Board, time: int) -> tuple[Step, ...]:
    trace, points = resolver.trace(board.cells)
    steps: list[Step] = []
    armed: tuple[Block, ...] = ()
    passes = 0
    for kind, cells, marked in trace:
        after = Board(board.field, cells)
        event: Struck | Wave | Fell
        if kind == COLLAPSE:
            event = Fell(time, COLLAPSE_TIME, _falls(board, after), _held(after, marked))
        else:
            going_off, armed = armed, tuple(Block(x, y, board[x, y]) for x, y in marked)
            destroyed, thawed = _struck(board, after)
            if kind == WAVE:
                blasts = tuple(_blast(resolver, board, source) for source in going_off)
                event = Wave(time, WAVE_TIME, destroyed, thawed, armed, len(destroyed), blasts)
            else:
                lines = tuple(Line(*line) for line in resolver.lines(board.cells))
                multiplier = 1 << passes if destroyed else 0
                earned = points[passes] * multiplier if destroyed else 0
                passes += bool(destroyed)
                event = Struck(time, CLEAR_TIME, destroyed, thawed, armed, earned, lines, multiplier)
        steps.append(Step(event, after))
        board, time = after, time + event.lasts
    return tuple(steps)


def _struck(before: Board, after: Board) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    """The destroyed and the thawed."""
    destroyed: list[Block] = []
    thawed: list[Block] = []
    width = before.width
    for at, (old, new) in enumerate(zip(before.cells, after.cells, strict=True)):
        if old != new:
            (thawed if new else destroyed).append(Block(at % width, at // width, old))
    return tuple(destroyed), tuple(thawed)


def _blast(resolver: Resolver, board: Board, source: Block) -> Blast:
    return Blast(source, tuple(resolver.area(board.changed([source]).cells, source.x, source.y)))


def _falls(before: Board, after: Board) -> tuple[tuple[Block, int], ...]:
    falls: list[tuple[Block, int]] = []
    for x in range(before.width):
        old, new = before.column(x), after.column(x)
        if old != new:
            # Blocks keep their order, so the nth of a column is still the nth.
            pairs = zip(_filled(old), _filled(new), strict=True)
            falls += [(Block(x, to, new[to]), start - to) for start, to in pairs if start != to]
    return tuple(falls)


def _filled(column: bytes) -> list[int]:
    return [y for y, code in enumerate(column) if code]


def _held(after: Board, fixed: list[Place]) -> tuple[Place, ...]:
    return tuple((x, y) for x, y in fixed if y and not after[x, y - 1])
