"""A program gets a game's review in these plain forms, which docs/python.md describes."""

from typing import NamedTuple

from chromafall.core.view import Placement
from chromafall.review.accuracy import accuracy
from chromafall.review.decisions import Decision, decisions
from chromafall.review.grading import judge_all
from chromafall.review.verdict import Verdict
from chromafall.session import Session


class ReviewedMove(NamedTuple):
    """A reviewed move has its grade, the better move if there was one, and the code of the reason."""

    move: int
    placement: Placement
    grade: str
    marks: tuple[str, ...]
    best: Placement
    loss: int
    why: str


class Report(NamedTuple):
    """A report is one player's review. Its percentages are None if that player made no move."""

    accuracy: float | None
    scoring: float | None
    safety: float | None
    moves: list[ReviewedMove]
    rerolls: list[ReviewedMove]


def report(session: Session, player: int) -> Report:
    made = decisions(session, player)
    if not made:
        return Report(None, None, None, [], [])
    verdicts = judge_all(session.spec, made)
    figures, reviewed = accuracy(verdicts), list(map(_reviewed, made, verdicts))
    moves = [each for each in reviewed if not each.placement.is_reroll]
    return Report(figures.overall, *figures, moves, [each for each in reviewed if each.placement.is_reroll])


def _reviewed(decision: Decision, verdict: Verdict) -> ReviewedMove:
    best = decision.view().placements(decision.player)[verdict.best]
    return ReviewedMove(
        decision.number, decision.played, verdict.grade, verdict.marks, best, verdict.loss, verdict.reason.why
    )
