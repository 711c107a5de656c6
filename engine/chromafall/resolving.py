"""These functions make boards outside any game, and resolve one or many."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from chromafall.board import Board
from chromafall.core.spec import BoardResolver
from chromafall.errors import BadOption, BadPosition, quoted
from chromafall.games import find_game
from chromafall.kernels.tetcolor import back_ends

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

BOARDS_A_THREAD = 10_000  # fewer take less time than it does to start one


class Resolved(NamedTuple):
    """This is the board that a chain leaves, with the chain's score and its counts of passes and waves."""

    board: Board
    score: int
    passes: int
    waves: int


class ResolvedBatch(NamedTuple):
    """This holds the results of many chains, as arrays with one entry for each board."""

    boards: NDArray[np.uint8]
    scores: NDArray[Any]
    passes: NDArray[np.int64]
    waves: NDArray[np.int64]


def make_board(game: str, cells: str | Sequence[str] | ArrayLike = ()) -> Board:
    """Make a board from rows of notation (a list, or lines of text), or a (height, width) array of codes."""
    grid = find_game(game).grid
    if isinstance(cells, str):
        return grid.parse([row for row in cells.splitlines() if row.strip()])
    if isinstance(cells, list | tuple) and (not cells or isinstance(cells[0], str)):
        return grid.parse(cells)
    return grid.from_array(cells)


def resolve(board: Board) -> Resolved:
    """Run the whole chain that follows a lock."""
    if not isinstance(board, Board):
        raise BadPosition(f"resolve takes a Board from make_board, not {quoted(board)}")
    cells, score, passes, waves = _resolver(board.grid.game).resolve(board.cells)
    return Resolved(Board(board.grid, cells), score, passes, waves)


def resolve_batch(game: str, boards: ArrayLike, *, threads: int | None = None) -> ResolvedBatch:
    """Resolve an (n, height, width) array, or a list of boards, in one call that releases the GIL.

    A large batch is shared among the cores, or among at most so many `threads`.
    Scores are int64, unless a chain is too long for that: then they are Python's exact integers.
    """
    import numpy as np

    grid, resolver = find_game(game).grid, _resolver(game)
    threads = os.cpu_count() or 1 if threads is None else operator.index(threads)
    if threads < 1:
        raise BadOption(f"threads must be at least 1, not {threads}")
    is_empty = isinstance(boards, list) and not boards
    array = grid.checked_array(grid.to_array(b"") if is_empty else boards, batch=True)
    array = np.require(array, array.dtype.newbyteorder("="), ["C_CONTIGUOUS", "ALIGNED"])
    batch = ResolvedBatch(np.empty(array.shape, np.uint8), *np.empty((3, len(array)), np.int64))
    resolve_many = partial(back_ends()[-1].resolve_many, grid.width, grid.height, resolver.rows_clear)
    if not _in_parts(resolve_many, (array, *batch), min(threads, len(array) // BOARDS_A_THREAD)):
        raise grid.unknown_code_in(array)
    if too_large := np.flatnonzero(batch.scores < 0).tolist():
        batch = batch._replace(scores=batch.scores.astype(object))
        for index in too_large:
            batch.scores[index] = resolve(grid.from_array(array[index])).score
    return batch


def _in_parts(resolve_many: Callable[..., bool], arrays: Sequence[NDArray[Any]], parts: int) -> bool:
    """Give each part to a thread, or do all the work here if none can start, as once the main one ends."""
    import numpy as np

    if parts > 1:
        with suppress(RuntimeError), ThreadPoolExecutor(parts) as pool:
            return all(pool.map(resolve_many, *(np.array_split(each, parts) for each in arrays)))
    return resolve_many(*arrays)


def _resolver(game: str) -> BoardResolver:
    resolver = find_game(game).resolver
    if resolver is None:
        raise BadOption(f"a board of {game} does not resolve by itself: preview a placement instead")
    return resolver
