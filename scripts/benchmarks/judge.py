"""This benchmark asks whether the review can be trusted. docs/performance.md explains each figure."""

import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from itertools import product
from math import sqrt
from pathlib import Path
from random import Random
from statistics import correlation, fmean, stdev
from typing import NamedTuple
from zlib import crc32

import trainer
import workspace
from benchmarks import release_1
from benchmarks.players import LADDER, WAYS, margin, play_on, played
from chromafall import review
from chromafall.bots import make_bot
from chromafall.core.evaluator import decode_evaluator, trained_evaluator
from chromafall.core.start import Start
from chromafall.core.view import Placement
from chromafall.kernels.search import Evaluator
from chromafall.replay.header import Seat, header_for
from chromafall.replay.reader import read_file
from chromafall.replay.verify import play_through
from chromafall.replay.writer import save
from chromafall.review.reasons import GENERAL
from chromafall.session import Session

SEEDS = range(100, 112)  # training plays on seeds from a million
MOVES = 200
FLAGGED = ("mistake", "blunder")
SECOND_JUDGES = workspace.ROOT / "build/second-judges"
PLAYED_OUT, FUTURES, MOVES_ON = 12, 20, 25  # mistakes of a game, futures of each, and moves of each


class Reviewed(NamedTuple):
    """This is what the benchmark keeps of one game's review."""

    score: int
    accuracy: review.Accuracy
    moves: int
    reasons: list[str]  # of its mistakes
    seconded: int  # the mistakes that the second judge flags too
    gains: list[tuple[float, float]]  # of the advice, played out: in points, and in safety


def report() -> None:
    release_1.build()
    _train_second_judges()
    with ProcessPoolExecutor() as pool:
        for way in WAYS:
            print(f"\n{way}, {len(SEEDS)} games of {MOVES} moves for each player")
            report_ladder(pool, way)
            _report_time(way)


def report_ladder(pool: Executor, way: str) -> None:
    games = {player: list(pool.map(_review, product([way], [player], SEEDS))) for player in LADDER}
    for player, some in games.items():
        scoring, safety = (fmean(game.accuracy[part] for game in some) for part in (0, 1))
        print(
            f"  {player:9} score {fmean(game.score for game in some):7,.0f},",
            f"accuracy {fmean(game.accuracy.overall for game in some):3.0f}",
            f"(Scoring {scoring:3.0f}, Safety {safety:3.0f}), {_mistakes(some)}",
        )
    every = [game for some in games.values() for game in some]
    ranks = _ranks([game.score for game in every]), _ranks([game.accuracy.overall for game in every])
    print(f"  all: rank correlation {correlation(*ranks):.2f}, {_mistakes(every)}")
    if len(gains := [gain for game in every for gain in game.gains]) < 2:
        return
    points, lasting = zip(*gains, strict=True)
    print(f"  the advice for {len(points)} of tidy's mistakes gains {_mean(points)} points,", end=" ")
    print(f"and {_mean(lasting)}", "percent of wins" if "Duel" in way else "moves before the game is lost")


def _mistakes(games: Sequence[Reviewed]) -> str:
    reasons = [why for game in games for why in game.reasons]
    if not reasons:
        return "no mistakes"
    return (
        f"mistakes in {len(reasons) / sum(game.moves for game in games):.0%} of moves,"
        f" {sum(game.seconded for game in games) / len(reasons):.0%} seconded,"
        f" {fmean(why in GENERAL for why in reasons):.0%} general"
    )


def _mean(values: Sequence[float]) -> str:
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


def _ranks(values: Sequence[float]) -> list[float]:
    return [sum((other < value) + (other == value) / 2 for other in values) for value in values]


def _second_file(name: str) -> Path:
    """Name the file after the table that ships, so that it is trained again when that is."""
    shipped = (workspace.ROOT / f"resources/evaluators/{name}.msgpack").read_bytes()
    return SECOND_JUDGES / f"{name}-{crc32(shipped):08x}.msgpack"


def _train_second_judges() -> None:
    SECOND_JUDGES.mkdir(parents=True, exist_ok=True)
    for name, recipe in trainer.RECIPES.items():
        if not (file := _second_file(name)).exists():
            workspace.say(f"Training a second judge for {name}, once...")
            file.write_bytes(trainer.train(recipe, 1, lambda progress: None))


@cache
def _second_judge(name: str) -> Evaluator:
    return decode_evaluator(_second_file(name).read_bytes())


def _review(case: tuple[str, str, int]) -> Reviewed:
    session = played(*case, MOVES)
    spec, decisions = session.spec, review.decisions(session, 0)
    verdicts = review.judge_all(spec, decisions, threads=1)
    flagged = [each for each in zip(decisions, verdicts, strict=True) if each[1].grade in FLAGGED]
    second = _second_judge(decisions[0].view().evaluator_name)
    seconded = sum(review.judge(spec, decision, second).grade in FLAGGED for decision, _ in flagged)
    tried = Random(0).sample(flagged, min(PLAYED_OUT, len(flagged))) if case[1] == "tidy" else []
    return Reviewed(
        margin(session),
        review.accuracy(verdicts),
        len(verdicts),
        [verdict.reason.why for _, verdict in flagged],
        seconded,
        [_gain(session, *each) for each in tried],
    )


def _gain(game: Session, decision: review.Decision, verdict: review.Verdict) -> tuple[float, float]:
    """Play on from both moves with the same pieces: by `medium` for points, and at random for safety."""
    start, best = Start(decision.match.position(0)), decision.view().placements(0)[verdict.best]

    def gain(bot: str, moves: int, measure: Callable[[Session], float]) -> float:
        def after(move: Placement, seed: int) -> float:
            session = Session(game.spec, seed, game.options, start)
            session.play(move)
            play_on(session, make_bot(bot, game.spec, seed), moves)
            return measure(session)

        seeds = range(FUTURES * decision.number, FUTURES * (decision.number + 1))
        return fmean(after(best, seed) - after(decision.played, seed) for seed in seeds)

    def safety(session: Session) -> float:
        return 100 * (margin(session) > 0) if session.seat_count > 1 else session.match.moves

    return gain("medium", MOVES_ON, margin), gain(
        "medium" if game.seat_count > 1 else "random", MOVES, safety
    )


def _report_time(way: str) -> None:
    """Time a review of every seat of games with 200 moves in all."""
    seed = moves = 0
    now = before = first = 0.0
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "game.chromafall"
        while moves < 200:
            made = played(way, "hard 25%", seed := seed + 1, 200 - moves)
            save(file, header_for(made, [Seat("bot")] * made.seat_count), made)
            trained_evaluator.cache_clear()  # a player's first review has to load it
            session, start = play_through(read_file(file)), time.perf_counter()
            for seat in range(session.seat_count):
                decisions = review.decisions(session, seat)
                review.judge_all(session.spec, decisions[:8])
                first = first if seat else max(first, time.perf_counter() - start)
                review.judge_all(session.spec, decisions[8:])
            now += time.perf_counter() - start
            before += release_1.time_review(str(file), session.seat_count)
            moves += session.match.moves
    print(
        f"  200 moves take {now:.2f} s, {now / before:.2f} of release 1's time;",
        f"the first figures {first:.2f} s",
    )
