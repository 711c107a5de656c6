"""This module anneals a board and a plan of Chroma Drop together, until the plan clears every target."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from chromafall.board import Block, Board
from chromafall.games.chroma import trace
from chromafall.games.chroma.counters import BLEACH, GRID, PRICES, RECOLOUR, Counters
from chromafall.games.chroma.dealer import PRIMARIES, SHAPES
from chromafall.games.chroma.inventory import PaintPiece
from chromafall.games.chroma.puzzles import ChromaPuzzle, PuzzlePlayfield
from chromafall.games.chroma.view import ChromaView
from chromafall.games.falling.position import write_piece
from chromafall.kernels import chroma

STEPS, TRIES = 2500, 600
TRIES_FOR_A_SOLVE = (12, 60, 300)  # at least, by the number of pieces


class Recipe(NamedTuple):
    """A recipe gives a puzzle's idea, targets and number of pieces, and what the ink must be spent on."""

    idea: str
    targets: str
    pieces: int
    recolours: int = 0
    bleaches: int = 0


class _Move(NamedTuple):
    """A planned move drops a piece straight down."""

    piece: PaintPiece
    turns: int
    x: int


RECIPES = [
    Recipe("rows", "R", 1),
    Recipe("rows", "B", 2),
    Recipe("rows", "YR", 2),
    Recipe("rows", "RB", 3),
    Recipe("mixing", "P", 1),
    Recipe("mixing", "G", 2),
    Recipe("mixing", "O", 3),
    Recipe("mixing", "PG", 3),
    Recipe("recolour", "Y", 1, 1),
    Recipe("recolour", "O", 1, 2),
    Recipe("recolour", "G", 2, 1),
    Recipe("recolour", "PB", 3, 2),
    Recipe("bleach", "B", 1, 0, 1),
    Recipe("bleach", "R", 2, 0, 1),
    Recipe("bleach", "Y", 2, 1, 1),
    Recipe("bleach", "RG", 3, 0, 1),
    Recipe("combos", "GO", 1),
    Recipe("combos", "OPY", 2),
    Recipe("combos", "PGO", 3),
    Recipe("combos", "GRP", 3, 1, 1),
]


def make(index: int) -> ChromaPuzzle:
    recipe, rng = RECIPES[index], random.Random(f"chroma {index}")
    name = f"{recipe.idea.capitalize()} {sum(each.idea == recipe.idea for each in RECIPES[: index + 1])}"
    while True:
        if (found := _anneal(rng, recipe)) and _is_proved(puzzle := _puzzle(name, recipe, *found, rng), rng):
            return puzzle


def _puzzle(name: str, recipe: Recipe, board: Board, plan: list[_Move], rng: random.Random) -> ChromaPuzzle:
    """Give the pieces as they are before the plan's recolouring."""
    times = [0] * len(plan)
    for _ in range(recipe.recolours):
        times[rng.choice([index for index, count in enumerate(times) if count < PRIMARIES - 1])] += 1
    pieces = [move.piece for move in plan]
    given = [
        each._replace(colour=(each.colour - 1 - n) % PRIMARIES + 1)
        for each, n in zip(pieces, times, strict=True)
    ]
    return ChromaPuzzle(
        name=name,
        ideas=(recipe.idea,),
        board=tuple(board.rows()),
        pieces=tuple(write_piece(each.piece, GRID) for each in given),
        solution=tuple(_play(board, plan, recipe)[0]),
        targets=tuple(recipe.targets),
        ink=recipe.recolours * PRICES[RECOLOUR] + recipe.bleaches * PRICES[BLEACH],
        first=tuple((RECOLOUR,) * n + (BLEACH,) * each.bleach for each, n in zip(pieces, times, strict=True)),
    )


def _is_proved(puzzle: ChromaPuzzle, rng: random.Random) -> bool:
    """Return whether it needs all its pieces and some of its ink, and moves at random seldom solve it."""
    position, count = puzzle.position(), len(puzzle.pieces)
    view = PuzzlePlayfield(position).view()
    if not (shortest := view.shortest_solution()) or shortest.moves != count:
        return False
    if puzzle.ink and PuzzlePlayfield(msgspec.structs.replace(position, ink=0)).view().shortest_solution():
        return False
    return sum(solves_by_chance(view, rng) for _ in range(TRIES)) * TRIES_FOR_A_SOLVE[count - 1] <= TRIES


def solves_by_chance(view: ChromaView, rng: random.Random) -> bool:
    placement = rng.choice(view.placements())
    if after := view.next_view(placement):
        return solves_by_chance(after, rng)
    return view.moves_to_solve(placement) == 1


def _anneal(rng: random.Random, recipe: Recipe) -> tuple[Board, list[_Move]] | None:
    tallest = len(recipe.targets) + (recipe.pieces > 1)
    columns = [[rng.randint(1, 6) for _ in range(rng.randint(0, tallest))] for _ in range(GRID.width)]
    bleached = rng.sample(range(recipe.pieces), recipe.bleaches)
    plan, cost = [_any_move(rng, bleach=index in bleached) for index in range(recipe.pieces)], math.inf
    for _ in range(STEPS):
        new_columns, new_plan = [column.copy() for column in columns], plan.copy()
        for _ in range(rng.choice([1, 1, 2])):
            column, step, chance = rng.choice(new_columns), rng.randrange(len(plan)), rng.random()
            if chance < 0.3:
                new_plan[step] = _any_move(rng, bleach=step in bleached)
            elif column and chance < 0.7:
                column[rng.randrange(len(column))] = rng.randint(1, 6)
            elif column and chance < 0.85:
                column.pop()
            elif len(column) < tallest:
                column.append(rng.randint(1, 6))
        blocks = (Block(x, y, code) for x, column in enumerate(new_columns) for y, code in enumerate(column))
        board = GRID.empty().changed(blocks)
        reserved = {board[0, y] for y in chroma.row_states(board.cells)[1]}
        if not any(board.cells) or GRID.codes[recipe.targets[0]] in reserved:
            continue
        if (missing := _play(board, new_plan, recipe)[1]) <= cost - 0.3 * math.log(1 - rng.random()):
            columns, plan, cost = new_columns, new_plan, missing
            if not missing:
                return board, plan
    return None


def _any_move(rng: random.Random, *, bleach: bool) -> _Move:
    piece = PaintPiece(rng.choice(SHAPES), rng.randint(1, PRIMARIES), bleach)
    turns = rng.randrange(4)
    return _Move(piece, turns, rng.randrange(GRID.width - max(x for x, _ in piece.shape.poses[turns])))


def _play(board: Board, plan: Sequence[_Move], recipe: Recipe) -> tuple[list[tuple[Block, ...]], int]:
    """Return each move's blocks, and how many cells the targets that are left still lack."""
    targets, moves = [GRID.codes[token] for token in recipe.targets], []
    for paint, turns, left in plan:
        pose = paint.shape.poses[turns]
        bottom = max(len(board.column(left + x).rstrip(b"\0")) - y for x, y in pose)
        moves.append(tuple(sorted(paint.piece.at((left, min(bottom, GRID.height - 4), turns, 0)))))
        if not targets:
            return moves, GRID.width  # it has a piece too many
        first, second, third = [*targets, *targets[-1:] * 2][:3]
        locked = trace.lock(
            board, moves[-1], paint.bleach, Counters((first, second, third)), trace.NOTHING_DEALT
        )
        board, targets = locked.steps[-1].board, targets[sum(s.kind == trace.CLEARED for s in locked.steps) :]
    rows = [board.cells[start : start + GRID.width] for start in range(0, 5 * GRID.width, GRID.width)]
    return moves, sum(max(1, GRID.width - max(row.count(colour) for row in rows)) for colour in targets)
