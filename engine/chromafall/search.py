"""The search ranks a player's moves in any game. It is no part of the public interface."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from chromafall.core.evaluator import trained_evaluator
from chromafall.core.spec import Budget, Spec
from chromafall.core.view import Placement, View
from chromafall.kernels.search import FULL_RISK, POINT_VALUE, Evaluator

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
REROLL_FUTURES = 12  # at least, since what a reroll brings is luck


class RankedMove(NamedTuple):
    """A ranked move is a first move, with how it fares. Its numbers are whole, so all machines agree."""

    place: int  # among the view's placements
    raw_points: int  # those made and to come, as a mean over the imagined futures
    raw_risk: int

    @property
    def points(self) -> float:
        return self.raw_points / POINT_VALUE

    @property
    def risk(self) -> float:
        """This is the percent chance that a player who sometimes slips would soon lose."""
        return 100 * self.raw_risk / FULL_RISK


class MoveSearch:
    """A move search looks into one player's moves in one view, as deeply as it is asked to."""

    def __init__(self, view: View, player: int, evaluator: Evaluator | None = None) -> None:
        self.placements = view.placements(player)
        self.kernel = view.search(self.placements)
        self._evaluator = evaluator or trained_evaluator(view.evaluator_name)
        self._rerolls = {index for index, move in enumerate(self.placements) if move.is_reroll}
        # The futures come from what is in sight, and never from the game's own generator.
        self._seed = int.from_bytes(blake2b(view.board.cells, digest_size=7).digest())

    def rank(self, rounds: Sequence[Budget], threads: int = 1) -> list[RankedMove]:
        """Return the moves that reach the last round, the best first."""
        ranked = self.look(range(len(self.placements)), rounds[0], threads)
        for budget in rounds[1:]:
            ranked = self.look([move.place for move in ranked[: budget.moves]], budget, threads)
        return ranked

    def look(self, moves: Sequence[int], budget: Budget, threads: int = 1) -> list[RankedMove]:
        """Follow these moves through the same futures, and return them with the best first."""
        ranked = self._run([move for move in moves if move not in self._rerolls], budget, threads)
        if rerolls := [move for move in moves if move in self._rerolls]:
            more = budget._replace(futures=max(budget.futures, REROLL_FUTURES))
            ranked += self._run(rerolls, more, threads)
        return sorted(ranked, key=lambda move: (move.raw_risk == FULL_RISK, -move.raw_points))

    def _run(self, moves: list[int], budget: Budget, threads: int) -> list[RankedMove]:
        first = self._seed + 1000 * budget.plies
        seeds = range(first, first + budget.futures)

        def run(some: list[int], futures: range) -> list[list[tuple[int, int]]]:
            return self.kernel.run(self._evaluator, some, futures, budget.width, budget.plies)

        if (threads := min(threads, budget.futures)) == 1:
            return [_ranked(move, ends) for move, ends in zip(moves, run(moves, seeds), strict=True)]
        shares = [
            seeds[len(seeds) * part // threads : len(seeds) * (part + 1) // threads]
            for part in range(threads)
        ]
        with ThreadPoolExecutor(threads) as pool:
            parts = list(pool.map(run, [moves] * threads, shares))
        return [_ranked(move, list(chain(*ends))) for move, *ends in zip(moves, *parts, strict=True)]


def _ranked(place: int, ends: Sequence[tuple[int, int]]) -> RankedMove:
    points, risks = zip(*ends, strict=True)
    return RankedMove(place, sum(points) // len(ends), sum(risks) // len(ends))


def best_move(view: View, player: int, rounds: Sequence[Budget], threads: int = 1) -> Placement:
    search = MoveSearch(view, player)
    return search.placements[search.rank(rounds, threads)[0].place]


def suggest(spec: Spec, view: View, player: int, threads: int = CORES) -> Placement:
    """Return the move that a hint shows and the hard bot plays."""
    if view.has_goal and (solution := view.shortest_solution()):
        return solution.first
    return best_move(view, player, spec.search_limits.hard, threads)
