"""How the bots do over many seeds, which is what the rules' Defaults are tuned by."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import Any

from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall.games.chroma.counters import GRADES
from chromafall.session import Session

SEEDS = range(100)


def report() -> None:
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(_chroma, SEEDS))
    medians = ", ".join(f"{key} {median(run[key] for run in runs):g}" for key in ("score", "moves", "lines"))
    grades = Counter(run["grade"] for run in runs)
    print(f"\nChroma Drop, easy, {len(SEEDS)} seeds: median {medians}")
    print("  " + ", ".join(f"{grade} {grades[grade]}" for grade in reversed(GRADES)))


def _chroma(seed: int) -> dict[str, Any]:
    session = Session(GAMES["chroma"], seed, {})
    autoplay(session, "easy", 1000)
    return session.result()
