"""This module holds each evaluator's recipe, and trains one by self-play. docs/review.md explains it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from chromafall.core.evaluator import Scales, encode_evaluator
from chromafall.core.options import Value
from chromafall.games import GAMES
from chromafall.kernels.search import Evaluator, Search
from chromafall.kernels.search.training import ROUND_MOVES, Learner, Player
from chromafall.session import Session

FIRST_SEED = 1_000_000  # the benchmark plays on seeds below this
STARTS = 600
PLAYERS = 2  # fixed, so that a seed gives one table on any number of cores
REPORTS = 20


class Recipe(NamedTuple):
    """A recipe says which games an evaluator learns from, for how long and how fast."""

    game: str
    ways: tuple[dict[str, Value], ...]  # the options of its games, which take turns
    scales: Scales
    moves: int
    rates: tuple[int, int]  # of Scoring and Safety at first, in millionths; they fall in a line to nothing


_STYLES: tuple[dict[str, Value], ...] = ({}, {}, {}, {}, {"style": "crazy"})
_EDITIONS = tuple({"edition": edition, **style} for style in _STYLES for edition in ("classic", "arcade"))
_HOUSE_RULES: tuple[dict[str, Value], ...] = (
    *[{}] * 5,
    {"clusters": "on"},
    {"bumpers": "on", "even-surges": "on"},
)
_ALONE = tuple({"mode": mode, **rules} for rules in _HOUSE_RULES for mode in ("training", "sprint"))
_DUELS = tuple(
    {"players": players, **rules} for rules in _HOUSE_RULES for players in (2, 2, 2, 2, 3, 2, 4, 6)
)

RECIPES = {
    "tetcolor": Recipe("tetcolor", _EDITIONS, Scales(500, 970, 4000, 500, 50), 9_000_000, (200_000, 300_000)),
    "duo": Recipe("duo", _EDITIONS, Scales(1000, 970, 8000, 1000, 75), 2_800_000, (200_000, 300_000)),
    "chroma": Recipe("chroma", ({},), Scales(300, 980, 4000, 2000, 8), 6_000_000, (200_000, 300_000)),
    "drop": Recipe("drop", _ALONE, Scales(2000, 990, 20000, 3000, 95), 5_000_000, (200_000, 300_000)),
    "duel": Recipe("drop", _DUELS, Scales(1000, 1000, 8000, 5000, 50), 3_000_000, (200_000, 300_000)),
}


def train(recipe: Recipe, seed: int, report: Callable[[str], None]) -> bytes:
    """Return an evaluator's file, which is the same for one seed on every machine."""
    ways, first = cycle(recipe.ways), FIRST_SEED + seed * STARTS
    starts = [_start(recipe.game, next(ways), first + number) for number in range(STARTS)]
    evaluator = Evaluator(recipe.scales, starts[0].table_rows)
    learner = Learner(evaluator, seed)
    players = [Player(evaluator, starts, first + number) for number in range(PLAYERS)]
    rounds, began = max(1, recipe.moves // (PLAYERS * ROUND_MOVES)), time.perf_counter()
    with ThreadPoolExecutor(PLAYERS - 1) as pool:
        for done in range(rounds):
            others = [pool.submit(player.play_round) for player in players[1:]]
            players[0].play_round()
            for other in others:
                other.result()
            for player in players:
                learner.learn(player, *(rate * (rounds - done) // rounds for rate in recipe.rates))
            if (done + 1) * REPORTS // rounds > done * REPORTS // rounds:
                report(
                    f"{(done + 1) / rounds:4.0%} in {time.perf_counter() - began:3.0f} s{_results(players)}"
                )
    return encode_evaluator(recipe.scales, evaluator)


def _start(game: str, options: dict[str, Value], seed: int) -> Search:
    view = Session(GAMES[game], seed, options).match.view()
    search = view.search(view.placements())
    assert isinstance(search, Search)
    return search


def _results(players: list[Player]) -> str:
    """Sum up the games since the last report, and forget them."""
    games = [game for player in players for game in player.results]
    for player in players:
        player.results = []
    if not games:
        return ""
    points, lost = map(fmean, zip(*games, strict=True))
    return f": {points:,.0f} points a game, {lost:.0%} lost"
