"""The advisor finds one position's best moves in the background, and grades the move that was made there."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from chromafall import review
from chromafall.core.spec import Spec
from chromafall.core.view import Placement, View
from chromafall.review.grading import is_as_good
from chromafall.review.verdict import RatedMove
from chromafall_app.background import in_background

BEST_MOVES = 3
KEPT = 500  # findings


class Candidate(NamedTuple):
    """A candidate is one of the best moves, or the one that was played, as compared with the very best."""

    placement: Placement
    earns: int  # at once
    behind: int  # in points, or 0 if it is as good
    share: float  # of the way from the worst move to the best
    as_good: bool


class Finding(NamedTuple):
    """A finding has a position's candidates, the best first, and the verdict on any move that was made."""

    candidates: list[Candidate]
    verdict: review.Verdict | None


class Question(NamedTuple):
    """A question is a position and its player, with whatever is known of the move that was made."""

    view: View
    player: int
    decision: review.Decision | None = None
    verdict: review.Verdict | None = None
    advised: Placement | None = None  # by the verdict on another move here


def find(spec: Spec, question: Question) -> Finding:
    view, player, decision, verdict, advised = question
    if decision and decision.chosen and not verdict:
        verdict = review.judge(spec, decision, advised=advised)
    if not (ranked := review.rank_moves(spec, view, player)):
        return Finding([], verdict)
    # Advice for a lesser move comes first, since it looked deeper and at safety too.
    lesser = verdict and verdict.grade != "best"
    first = view.placements(player)[verdict.best] if verdict and lesser else advised or ranked[0].placement
    ranked.sort(key=lambda move: move.placement != first)
    shown = ranked[: 1 if view.has_goal else BEST_MOVES]  # points say nothing of a puzzle's other moves
    shown += [move for move in ranked[len(shown) :] if decision and move.placement == decision.played]
    best, worst = ranked[0], min(move.points for move in ranked)

    def candidate(move: RatedMove) -> Candidate:
        # A deeper search may have upheld a move that the first look puts behind.
        as_good = move is best or (not view.has_goal and is_as_good(spec, move, best))
        if verdict and decision and move.placement == decision.played:
            as_good = verdict.grade == "best"
        behind = 0 if as_good or view.has_goal else max(0, round(best.points - move.points))
        share = 0 if view.has_goal else max(0, 1 - behind / max(1, best.points - worst))
        return Candidate(
            move.placement, view.outcome(move.placement).points, behind, 1 if as_good else share, as_good
        )

    return Finding([*map(candidate, shown)], verdict)


class Advisor(QObject):
    """The advisor answers one question at a time, the latest first, and remembers its findings."""

    answered = Signal()

    def __init__(self, spec: Spec, parent: QObject) -> None:
        super().__init__(parent)
        self._spec, self.busy = spec, False
        self._findings: dict[Hashable, Finding] = {}
        self._waiting: dict[Hashable, Question] = {}

    def finding(self, key: Hashable) -> Finding | None:
        return self._findings.get(key)

    def ask(self, questions: dict[Hashable, Question]) -> None:
        """Answer these in order, in place of any that are still waiting."""
        self._waiting = questions
        if not self.busy:
            self._start_next()

    def _start_next(self) -> None:
        key = next((key for key in self._waiting if key not in self._findings), None)
        self.busy = key is not None
        if self.busy:
            in_background(self, partial(find, self._spec, self._waiting.pop(key)), partial(self._take, key))

    def _take(self, key: Hashable, finding: Finding) -> None:
        self._findings[key] = finding
        if len(self._findings) > KEPT:
            del self._findings[next(iter(self._findings))]
        self._start_next()
        self.answered.emit()
