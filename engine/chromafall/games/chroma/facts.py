"""This module lists the facts about a move of Chroma Drop, from which a review explains it."""

from collections.abc import Iterable, Sequence

from chromafall.board import Block, Board, Cell
from chromafall.core.view import Fact, Placement
from chromafall.games import facts
from chromafall.games.chroma import trace
from chromafall.games.chroma.counters import GRID, PRICES, Counters
from chromafall.kernels import chroma


def facts_of(board: Board, counters: Counters, placement: Placement, followed: trace.LockTrace) -> list[Fact]:
    blocks, landed = placement.blocks, followed.steps[0].board
    own = tuple(block[:2] for block in blocks)
    dead, reserved = map(set, chroma.row_states(board.cells))
    now_dead, now_reserved = map(set, chroma.row_states(landed.cells))
    waiting = [row for row in reserved if board[0, row] not in counters.targets]
    clears = any(step.kind == trace.CLEARED for step in followed.steps)
    skips = any(step.kind == trace.IDLED for step in followed.steps) and not clears
    near = [
        y for y in range(landed.stack_height()) if _count(landed, y, counters.targets[0]) >= GRID.width // 2
    ]
    joined = _joined(landed, blocks, now_dead)
    unwanted = not any(_count(board, y, counters.targets[0]) for y in range(board.height) if y not in dead)
    two_colours = [y for y in {y for _, y in own} if _colours(board, y) < 2 <= _colours(landed, y)]
    wanted = tuple(
        (x, y)
        for x, y, code in landed.blocks()
        if code != board[x, y] and code in counters.targets and y not in now_dead
    )
    return [
        _rows("waiting", waiting if placement.is_reroll else (), is_fault=False),
        Fact("unwanted", int(placement.is_reroll and unwanted), (), is_fault=False),
        Fact("reroll", int(placement.is_reroll), (), is_fault=False),
        Fact("rerolled", int(placement.is_reroll and not waiting), ()),
        _rows("killed", now_dead - dead),
        _rows("spoilt_row", reserved - now_reserved),
        facts.holes(board, followed.steps[-1].board),
        _rows("revived", dead - now_dead, is_fault=False),
        _rows("filled", now_reserved - reserved, is_fault=False),
        Fact("timer", int(skips and bool(near)), _cells(near)),
        _rows("two_colours", two_colours),
        Fact("ink", sum(PRICES.get(action, 0) for action in placement.first), own),
        facts.height(followed.steps[-1].board, least=2),
        Fact("wanted", len(wanted), wanted, is_fault=False),
        Fact("joined", len(joined), joined, is_fault=False),
        facts.pits(followed.steps[-1].board),
    ]


def _joined(landed: Board, blocks: Sequence[Block], dead: set[int]) -> tuple[Cell, ...]:
    """Return the cells of the piece that share a living row with earlier cells of their own colour."""
    own = {block[:2] for block in blocks}
    return tuple(
        (x, y)
        for x, y, _ in blocks
        if y not in dead
        and any(landed[other, y] == landed[x, y] for other in range(GRID.width) if (other, y) not in own)
    )


def _colours(board: Board, y: int) -> int:
    return len({board[x, y] for x in range(GRID.width)} - {0})


def _count(board: Board, y: int, colour: int) -> int:
    return board.cells.count(colour, y * GRID.width, (y + 1) * GRID.width)


def _rows(name: str, rows: Iterable[int], *, is_fault: bool = True) -> Fact:
    cells = _cells(rows)
    return Fact(name, len(cells) // GRID.width, cells, is_fault)


def _cells(rows: Iterable[int]) -> tuple[Cell, ...]:
    return tuple((x, y) for y in sorted(rows) for x in range(GRID.width))
