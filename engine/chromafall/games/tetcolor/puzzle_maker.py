"""This module makes Tetcolor's puzzles. It uses only whole numbers, so a seed gives one on any machine.

A board and a plan are annealed together until the plan empties the board. The solver then tries every way
of playing the pieces, and the puzzle is kept only if it needs them all and very few ways work.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from chromafall.board import Block, Board
from chromafall.games.cells import COLOURS, Special, colour_of, special_of
from chromafall.games.falling.pieces import COMPACT, Piece
from chromafall.games.falling.position import write_piece
from chromafall.games.falls import Fell
from chromafall.games.tetcolor.chain import Trace
from chromafall.games.tetcolor.events import Struck
from chromafall.games.tetcolor.puzzles import PuzzlePlayfield, TetcolorPuzzle
from chromafall.games.tetcolor.variants import VARIANTS
from chromafall.kernels import Stream

VARIANT = VARIANTS["tetcolor"]
GRID, RESOLVER = VARIANT.grid, VARIANT.resolver
STEPS = 1500
TALLEST = 5
WAYS_FOR_A_SOLUTION = (12, 100, 1000, 5000, 20_000)  # at least, by the number of pieces
Columns = list[list[int]]


class Recipe(NamedTuple):
    """A recipe says how large a puzzle is, and what its solution must show."""

    ideas: str  # with "-" before one that it must not show
    pieces: int
    blocks: int
    colours: int
    specials: str = ""  # marks in the rules' notation, each for one block of the board


class _Move(NamedTuple):
    """A planned move drops a piece straight down."""

    piece: Piece
    turns: int
    x: int


DAILY_RECIPES = (
    Recipe("chains", 2, 9, 3),
    Recipe("diagonals", 2, 10, 3),
    Recipe("bombs", 2, 10, 3, "*"),
    Recipe("setups", 3, 9, 3),
    Recipe("ice bombs", 3, 10, 3, "~|"),
    Recipe("cascades bombs", 2, 13, 3, "-"),
    Recipe("stones", 3, 10, 3, "-#"),
)


@lru_cache(8)
def daily_puzzle(seed: int) -> TetcolorPuzzle:
    return make_puzzle("Daily", DAILY_RECIPES[seed % len(DAILY_RECIPES)], Stream.named(seed, "daily puzzle"))


def make_puzzle(name: str, recipe: Recipe, stream: Stream) -> TetcolorPuzzle:
    wanted = [idea for idea in recipe.ideas.split() if not idea.startswith("-")]
    banned = {idea[1:] for idea in recipe.ideas.split() if idea.startswith("-")}
    while True:
        if annealed := _anneal(recipe, stream):
            board, plan = annealed
            solution = [blocks for blocks, _ in _play(board.cells, plan)]
            shown = ideas_shown(board, solution)
            pieces = tuple(write_piece(move.piece, GRID) for move in plan)
            puzzle = TetcolorPuzzle(name, tuple(wanted), tuple(board.rows()), pieces, tuple(solution))
            if shown.issuperset(wanted) and shown.isdisjoint(banned) and is_proved(puzzle):
                return puzzle


def is_proved(puzzle: TetcolorPuzzle) -> bool:
    """Return whether a puzzle can be solved, only with all its pieces, and hardly by chance."""
    view, count = PuzzlePlayfield(VARIANT, puzzle.position()).view(), len(puzzle.pieces)
    shortest = view.shortest_solution()
    if not shortest or shortest.moves != count:
        return False
    solutions, ways = view.count_solutions()
    return solutions * WAYS_FOR_A_SOLUTION[count - 1] <= ways


def ideas_shown(board: Board, solution: Sequence[Sequence[Block]]) -> set[str]:
    ideas = {"runs", "everything"}
    for blocks in solution:
        board = board.changed(blocks)
        trace = Trace(*RESOLVER.trace(board.cells))
        if not trace.steps:
            ideas.add("setups")
        if len(trace.points) > 1:
            ideas.add("chains")
        if len(trace.points) > 2:
            ideas.add("cascades")
        while trace.steps:
            event, board, trace = trace.take(RESOLVER, board, 0)
            if isinstance(event, Fell):
                continue
            found = {
                "diagonals": isinstance(event, Struck) and any(line.dx and line.dy for line in event.lines),
                "bombs": not isinstance(event, Struck) and len(event.destroyed) > 1,
                "stones": any(special_of(block.code) is Special.STONE for block in event.destroyed),
                "ice": bool(event.thawed),
            }
            ideas.update(idea for idea, is_shown in found.items() if is_shown)
    return ideas


def _anneal(recipe: Recipe, stream: Stream) -> tuple[Board, list[_Move]] | None:
    colours = stream.shuffled(range(1, len(COLOURS) + 1))[: recipe.colours]
    columns: Columns = [[] for _ in range(GRID.width)]
    for mark in [*recipe.specials, *[""] * (recipe.blocks - len(recipe.specials))]:
        code = GRID.codes[GRID.tokens[stream.pick(colours)] + mark]
        stream.pick([column for column in columns[1:-1] if len(column) < TALLEST]).append(code)
    plan, cost = [_any_move(stream, colours) for _ in range(recipe.pieces)], len(GRID.empty().cells)
    for _ in range(STEPS):
        new_columns, new_plan = _changed(stream, columns, plan, colours)
        cells = _cells(new_columns)
        if RESOLVER.lines(cells):
            continue
        *_, (_, after) = _play(cells, new_plan)
        left, allowed = len(after) - after.count(0), cost
        while not stream.below(3):
            allowed += 1
        if left <= allowed:
            columns, plan, cost = new_columns, new_plan, left
            if not left:
                used = {colour_of(code) for column in columns for code in column}
                return (Board(GRID, cells), plan) if len(used) == recipe.colours else None
    return None


def _any_move(stream: Stream, colours: Sequence[int]) -> _Move:
    shape = stream.pick(COMPACT[1:2] + COMPACT[1:])
    piece = Piece(shape, tuple(stream.pick(colours) for _ in shape.poses[0]))
    return _Move(piece, stream.below(4), stream.below(GRID.width))


def _changed(
    stream: Stream, columns: Columns, plan: list[_Move], colours: Sequence[int]
) -> tuple[Columns, list[_Move]]:
    columns, plan = [column.copy() for column in columns], plan.copy()
    for _ in range(1 + stream.below(2)):
        column, other = stream.pick([each for each in columns if each]), stream.pick(columns)
        kind, step, y = stream.below(10), stream.below(len(plan)), stream.below(len(column))
        if kind < 1:
            plan[step] = _any_move(stream, colours)
        elif kind < 2:
            plan[step] = _any_move(stream, colours)._replace(piece=plan[step].piece)
        elif kind < 4:
            shape, codes = plan[step].piece
            at = stream.below(len(codes))
            piece = Piece(shape, (*codes[:at], stream.pick(colours), *codes[at + 1 :]))
            plan[step] = plan[step]._replace(piece=piece)
        elif kind < 7:
            column[y] += stream.pick(colours) - colour_of(column[y])
        elif len(other) < TALLEST:
            code = column.pop(y)
            other.insert(stream.below(len(other) + 1), code)
    return columns, plan


def _cells(columns: Columns) -> bytes:
    cells = bytearray(GRID.width * GRID.height)
    for x, column in enumerate(columns):
        cells[x : x + GRID.width * len(column) : GRID.width] = column
    return bytes(cells)


def _play(cells: bytes, plan: Sequence[_Move]) -> Iterator[tuple[tuple[Block, ...], bytes]]:
    """Yield each move's blocks, and the cells once it has played out."""
    width = GRID.width
    for piece, turns, left in plan:
        pose = piece.shape.poses[turns]
        left = min(left, width - 1 - max(x for x, _ in pose))
        bottom = max(len(cells[left + x :: width].rstrip(b"\0")) - y for x, y in pose)
        blocks = tuple(sorted(piece.at((left, min(bottom, GRID.height - 3), turns, 0))))
        cells = RESOLVER.resolve(Board(GRID, cells).changed(blocks).cells)[0]
        yield blocks, cells
