"""This module rates moves, and sums them up as a game's Scoring, Safety and accuracy."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from chromafall.review.verdict import Rating, Verdict


class Accuracy(NamedTuple):
    """These are percentages: 0 is as good as random play, and 100 is the judge's own choice each time."""

    scoring: float
    safety: float

    @property
    def overall(self) -> float:
        """This is the larger, since playing for points and playing to last are both ways to play well."""
        return max(self)


def rate(values: Sequence[float], played: int, weights: Sequence[float] | None = None) -> Rating:
    """Rate one of a position's moves by a value of which more is better."""
    best, mean = max(values), fmean(values, weights)
    if best == min(values) or best <= mean:
        return Rating()
    share = max(-1, (values[played] - mean) / (best - mean))
    return Rating(round(share, 3), round(sqrt(best - mean), 3))


def accuracy(verdicts: Sequence[Verdict]) -> Accuracy:
    """Sum up some verdicts. If one count never mattered, the other stands for both."""
    both = _percent([each.scoring for each in verdicts]), _percent([each.safety for each in verdicts])
    known = [figure for figure in both if figure is not None] or [100.0]
    return Accuracy(known[0], known[-1])


def _percent(ratings: Sequence[Rating]) -> float | None:
    total = sum(rating.weight for rating in ratings)
    return round(max(0, 100 * sum(share * weight for share, weight in ratings) / total), 1) if total else None
