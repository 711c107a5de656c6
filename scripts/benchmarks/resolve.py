"""This benchmark times the kernels on a file of positions, just as scalar_baseline.c times itself."""

import time
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from chromafall.board import Grid
from chromafall.games import find_game
from chromafall.games.cells import TOKENS
from chromafall.kernels.tetcolor import back_ends

ROUNDS = 5
ROUND_SECONDS = 0.03
_SUFFIXES = {token[1:]: code - 1 for code, token in TOKENS.items() if token[0] == "R"}


class Timing(NamedTuple):
    """A timing gives the ns for one resolve, with totals that show whether two programs agree."""

    ns: float
    positions: int
    score: int
    passes: int

    def __str__(self) -> str:
        return (
            f"ns_per_resolve {self.ns:.1f} positions {self.positions} score {self.score} passes {self.passes}"
        )


def time_file(path: Path) -> Timing:
    return time_boards(read_positions(path), back_ends()[-1])


def time_boards(boards: dict[str, list[bytes]], back_end: ModuleType) -> Timing:
    sets = []
    for game, cells in boards.items():
        grid, resolver = find_game(game).grid, find_game(game).resolver
        if resolver is None:
            raise ValueError(f"{game} has no board that resolves by itself")
        sets.append(back_end.PackedBoards(grid.width, grid.height, resolver.rows_clear, b"".join(cells)))
    count = sum(map(len, boards.values()))
    rounds = []
    for _ in range(ROUNDS):
        start, sweeps = time.process_time(), 0
        while (spent := time.process_time() - start) < ROUND_SECONDS or not sweeps:
            totals = [packed.resolve_all() for packed in sets]
            sweeps += 1
        rounds.append(1e9 * spent / (sweeps * count))
    score, passes = map(sum, zip(*totals, strict=True))
    return Timing(min(rounds), count, score % 2**64, passes)


def read_positions(path: Path) -> dict[str, list[bytes]]:
    boards: dict[str, list[bytes]] = {}
    codes = _Codes()
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if words := line.split(maxsplit=1):
            try:
                cells = _cells(find_game(words[0]).grid, "".join(words[1:]), codes)
            except ValueError as error:
                raise ValueError(f"{path}, line {number}: {error}") from error
            boards.setdefault(words[0], []).append(cells)
    if not boards:
        raise ValueError(f"{path} holds no positions")
    return boards


class _Codes(dict[str, int]):
    """This maps tokens to codes. As in the baseline, any character is a colour, numbered as it appears."""

    def __init__(self) -> None:
        super().__init__({".": 0})
        self.colours: dict[str, int] = {}

    def __missing__(self, token: str) -> int:
        colour = self.colours.setdefault(token[0], len(self.colours) + 1)
        if colour > 7 or token[1:] not in _SUFFIXES:
            raise ValueError("too many colours" if colour > 7 else f"bad cell {token!r}")
        self[token] = colour + _SUFFIXES[token[1:]]
        return self[token]


def _cells(grid: Grid, text: str, codes: _Codes) -> bytes:
    rows = [bytes(map(codes.__getitem__, row.split())) for row in text.split("/")]
    if len(rows) > grid.height or max(map(len, rows)) > grid.width:
        raise ValueError(f"the board does not fit {grid.width} x {grid.height}")
    cells = b"".join(row.ljust(grid.width, b"\0") for row in reversed(rows))
    return cells.ljust(grid.width * grid.height, b"\0")
