"""These are the facts about a placement that more than one game has."""

from collections.abc import Callable, Iterator, Sequence

from chromafall.board import Block, Board, Cell
from chromafall.core.view import Fact

DANGER_ROWS = 5
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def holes(before: Board, after: Board) -> Fact:
    """Count the empty cells under the stack that a move adds, and find those that are new."""
    old, now = set(_holes(before)), list(_holes(after))
    return Fact("covered", max(0, len(now) - len(old)), tuple(cell for cell in now if cell not in old))


def _holes(board: Board) -> Iterator[Cell]:
    for x in range(board.width):
        yield from ((x, y) for y, code in enumerate(board.column(x).rstrip(b"\0")) if not code)


def height(after: Board, *, least: int) -> Fact:
    """Measure the stack. One row is worth speaking of near the top, and `least` rows lower down."""
    rows = after.stack_height()
    top = tuple((x, rows - 1) for x in range(after.width) if rows and after[x, rows - 1])
    return Fact("taller", rows, top, least=1 if rows > after.height - DANGER_ROWS else least)


def pits(after: Board) -> Fact:
    """Find the empty cells of each shaft that is one column wide and at least two deep."""
    tops = [after.height, *(len(after.column(x).rstrip(b"\0")) for x in range(after.width)), after.height]
    shafts = ((x, range(tops[x + 1], min(tops[x], tops[x + 2]))) for x in range(after.width))
    cells = tuple((x, y) for x, rows in shafts if len(rows) > 1 for y in rows)
    return Fact("pits", len(cells), cells)


def touching(before: Board, blocks: Sequence[Block], alike: Callable[[int, int], bool]) -> Fact:
    """Find the settled blocks that these land beside, at a side or a corner, and could clear with."""
    near = {
        (x + dx, y + dy): None
        for x, y, code in blocks
        for dx, dy in _AROUND
        if 0 <= x + dx < before.width and 0 <= y + dy < before.height and alike(code, before[x + dx, y + dy])
    }
    return Fact("touching", len(near), tuple(near), is_fault=False)
