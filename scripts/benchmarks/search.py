"""This benchmark measures the search's speed, and the bots' strength beside release 1's."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import fmean, median

from benchmarks import release_1
from benchmarks.kernels import baseline_resolve
from benchmarks.players import WAYS, hard, played
from chromafall import review
from chromafall.bots import BotSeats
from chromafall.games import GAMES
from chromafall.search import MoveSearch, suggest
from chromafall.session import Session

SEEDS = range(40)  # training plays on seeds from a million
MOVES = 200
ALONE = [way for way in WAYS if way != "Drop, Duel"]


def report() -> None:
    print("\nThe search, over 60 positions from hard's own game")
    for way in WAYS:
        _report_speed(way)
    release_1.build()
    with ProcessPoolExecutor() as pool:
        print(f"Mean scores over {len(SEEDS)} seeds of {MOVES} moves, and the share of games not lost")
        for way in ALONE:
            means = {}
            for bot in ("easy", "medium", "release 1's hard", "hard"):
                scores, lost = zip(*pool.map(_score, product([way], [bot], SEEDS)), strict=True)
                means[bot] = fmean(scores)
                alive = f" ({1 - fmean(lost):.0%})" if WAYS[way][0] != "drop" else ""
                print(f"  {way}: {bot} {means[bot]:,.0f}{alive}", flush=True)
            *_, before, now = means.values()
            print(f"  {way}: {now / before:.2f} times release 1")
        wins = sum(pool.map(_beats_easy, product(SEEDS, (0, 1))))
        print(f"hard beats easy in {wins} of {2 * len(SEEDS)} Duels with even surges, seats swapped")


def _report_speed(way: str) -> None:
    session = played(way, "hard", 0, 60)
    spec, views = session.spec, [each.view() for each in review.decisions(session, 0)]
    searches, start = [MoveSearch(view, 0) for view in views], time.perf_counter()
    for search in searches:
        search.rank(spec.search_limits.hard)
    speed = sum(search.kernel.tried for search in searches) / (time.perf_counter() - start) / 1e6
    hints = []
    for view in views:
        start = time.perf_counter()
        suggest(spec, view, 0)
        hints.append(1000 * (time.perf_counter() - start))
    edition = WAYS[way][1].get("edition")
    beside = (
        f", or {speed * baseline_resolve(spec.id, str(edition)) / 1000:.2f} in one baseline resolve"
        if edition
        else ""
    )
    print(f"  {way}: {speed:.2f} million moves a second on one core{beside};", end=" ")
    print(f"a hint in {median(hints):.0f} ms, at most {max(hints):.0f}")


def _score(case: tuple[str, str, int]) -> tuple[int, bool]:
    way, bot, seed = case
    if bot.startswith("release"):
        return release_1.play_hard(*WAYS[way], seed, MOVES)
    session = played(way, bot, seed, MOVES)
    return session.match.score, session.over


def _beats_easy(case: tuple[int, int]) -> bool:
    seed, seat = case
    session = Session(GAMES["drop"], seed, {"even-surges": "on"})
    BotSeats(session, {seat: hard(session.spec), 1 - seat: "easy"}).play(1000)
    return session.result()["places"] == [1 + seat, 2 - seat]
