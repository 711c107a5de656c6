"""This benchmark plays the rivals against each other in Versus. Their numbers are tuned by it."""

from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean, median, quantiles
from typing import Any, NamedTuple

from chromafall.bots import BotSeats
from chromafall.games import GAMES
from chromafall.rivals import RIVALS
from chromafall.session import Session

SEEDS = range(100)


class Round(NamedTuple):
    """This is how one round went for the first of two rivals."""

    share: float  # 1 for a win, and a half for a draw
    seconds: float
    came_back: bool | None  # whether the winner had been within two rows of the top


def play_round(game: str, one: str, other: str, seed: int, seat: int) -> Round:
    session = Session(GAMES[game], seed, {"mode": "versus"})
    BotSeats(session, {seat: one, 1 - seat: other}).play(10_000)
    result: dict[str, Any] = session.result()
    places = result["places"]
    if places[0] == places[1]:
        return Round(0.5, result["time"] / 1000, None)
    boards = (node.match.playfields[places.index(1)].board for node in session.line())
    came_back = any(board.stack_height() >= board.height - 2 for board in boards)
    return Round(places[seat] == 1, result["time"] / 1000, came_back)


def report() -> None:
    with ProcessPoolExecutor() as pool:

        def rounds(game: str, one: str, other: str, *, swapping: bool) -> list[Round]:
            jobs = [pool.submit(play_round, game, one, other, seed, seed % 2 * swapping) for seed in SEEDS]
            return [job.result() for job in jobs]

        for game in "tetcolor", "duo":
            print(f"\nVersus in {game}, {len(SEEDS)} rounds a pair")
            for below, name in pairwise([None, *RIVALS]):
                assert name
                equal = rounds(game, name, name, swapping=False)
                times = [each.seconds for each in equal]
                low, *_, high = quantiles(times, n=10)
                line = f"  {name}: the left of two wins {fmean(each.share for each in equal):.0%}"
                line += f", in a median of {median(times):.0f} s ({low:.0f} to {high:.0f} in eight of ten)"
                line += f", {sum(bool(each.came_back) for each in equal)} from two rows under the top"
                if below:
                    wins = fmean(each.share for each in rounds(game, name, below, swapping=True))
                    line += f"; it beats {below} in {wins:.0%}"
                print(line, flush=True)
