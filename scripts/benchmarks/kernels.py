"""This benchmark times the kernels beside the scalar baseline, on the same files in the same run."""

import itertools
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from numpy.typing import NDArray

import chromafall
from benchmarks.positions import SIZE, make_set
from benchmarks.resolve import ROUNDS, Timing, read_positions, time_boards
from chromafall.games import GAMES
from chromafall.kernels.tetcolor import back_ends

SCRIPTS = Path(__file__).resolve().parent.parent
FOLDER = SCRIPTS.parent / "build/bench"
SETS = list(itertools.product(("tetcolor", "duo"), ("classic", "arcade"), ("typical", "dense")))
TURNS = 5  # the two programs take turns, so that a busy moment does not fall on only one
LARGE_BATCH = 100_000

_read_once = cache(read_positions)


def report() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    baseline = _build_baseline()
    print(f"Making any missing set of {SIZE:,} positions in {FOLDER}...", flush=True)
    with ProcessPoolExecutor() as pool:
        paths = list(pool.map(_set_file, SETS))
    names = [back_end.BACK_END for back_end in back_ends()]
    print(f"\nThe baseline's ns for one resolve, and how many times as fast the others are, with {names[-1]}")
    headings = [
        *(f"kernels, {name}" for name in names),
        *(f"batch, {name}" for name in names),
        "as int64",
        "all cores",
    ]
    print(f"{'set':24}{'baseline':>9}" + "".join(f"{heading:>16}" for heading in headings))
    table = []
    for path in paths:
        theirs, *ours = map(min, zip(*(_time_all(baseline, path) for _ in range(TURNS)), strict=True))
        table.append([theirs / ns for ns in ours])
        _print_row(f"{path.stem:24}{theirs:9.0f}", table[-1])
    _print_row("geometric mean", map(statistics.geometric_mean, zip(*table, strict=True)))
    _print_row("lowest", map(min, zip(*table, strict=True)))
    print("The targets are 15x for the kernels, and 4x for a batch on one core with no set under 2x.\n")


def _print_row(name: str, ratios: Iterable[float]) -> None:
    print(f"{name:33}" + "".join(f"{ratio:15.1f}x" for ratio in ratios), flush=True)


def _time_all(baseline: Path, path: Path) -> list[float]:
    """Return the ns of each column for one set. Their answers must agree."""
    boards = _read_once(path)
    [(game, cells)] = boards.items()
    array = GAMES[game].grid.to_array(b"".join(cells))
    timings = [_time_baseline(baseline, path), *(time_boards(boards, each) for each in back_ends())]
    for back_end in back_ends():
        with mock.patch("chromafall.resolving.back_ends", return_value=[back_end]):
            timings.append(_time_batch(game, array, threads=1))
    timings.append(_time_batch(game, array.astype(np.int64), threads=1))
    timings.append(_time_batch(game, array, threads=None, copies=LARGE_BATCH // len(array)))
    if len({timing[1:] for timing in timings}) > 1:
        sys.exit(f"{path.stem}: the answers differ\n" + "\n".join(map(str, timings)))
    return [timing.ns for timing in timings]


def baseline_resolve(game: str, edition: str) -> float:
    """Return the ns that the baseline takes for one typical resolve."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    baseline, path = _build_baseline(), _set_file((game, edition, "typical"))
    return min(_time_baseline(baseline, path).ns for _ in range(TURNS))


def _set_file(names: tuple[str, str, str]) -> Path:
    game, edition, kind = names
    path = FOLDER / f"{game}-{edition}-{kind}.txt"
    if not path.exists():
        lines = [f"{game} {'/'.join(board.rows())}\n" for board in make_set(GAMES[game], edition, kind)]
        path.write_text("".join(lines))
    return path


def _build_baseline() -> Path:
    program = FOLDER / ("scalar_baseline.exe" if sys.platform == "win32" else "scalar_baseline")
    compiler = shlex.split(os.environ.get("CC", "cc"))
    try:
        subprocess.run([*compiler, "-O3", "-o", program, SCRIPTS / "scalar_baseline.c"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: cannot build the baseline ({error}); set CC to gcc or clang")
    return program


def _time_baseline(program: Path, path: Path) -> Timing:
    ns, *counts = subprocess.check_output([program, path], text=True).split()[1::2]
    return Timing(float(ns), *map(int, counts))


def _time_batch(game: str, array: NDArray[Any], *, threads: int | None, copies: int = 1) -> Timing:
    """Time the whole of `resolve_batch`, by the wall clock."""
    boards, spent = np.concatenate([array] * copies), []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        batch = chromafall.resolve_batch(game, boards, threads=threads)
        spent.append(time.perf_counter() - start)
    score, passes = (sum(figures[: len(array)].tolist()) for figures in (batch.scores, batch.passes))
    return Timing(1e9 * min(spent) / len(boards), len(array), score % 2**64, passes)
