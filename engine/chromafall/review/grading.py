"""This module grades a move against the others of its position. docs/review.md gives the rules."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from chromafall.core.spec import SearchLimits, Spec
from chromafall.core.view import Placement, View
from chromafall.kernels.search import Evaluator
from chromafall.review.accuracy import rate
from chromafall.review.decisions import Decision
from chromafall.review.goals import judge_by_goal
from chromafall.review.reasons import difference, reason_for
from chromafall.review.verdict import Grade, Mark, RatedMove, Rating, Reason, Step, Verdict
from chromafall.search import CORES, MoveSearch, suggest

# These are counted in mistakes, of which each game has its own size.
TIE = 0.2
BLUNDER = 4
CONFIRMED = 0.25  # what a deeper search must still find of the gain

LOST_ANYWAY = 90  # percent risk
NEAR_GREAT = 2  # the most moves, itself among them, that come within a blunder of a great move


class _Gain(NamedTuple):
    """A gain is what a move has over another on each count, in mistakes."""

    points: float
    safety: float

    @property
    def both(self) -> float:
        return min(self)

    @property
    def counts(self) -> bool:
        """This is true if it is better on both counts, or clearly so on one and no worse on the other."""
        return self.both > TIE or (self.both >= -TIE and max(self) >= 1)


class _Position:
    """This holds the points and the risk of every move that a player had."""

    def __init__(
        self, limits: SearchLimits, view: View, played: Placement, evaluator: Evaluator | None = None
    ) -> None:
        self.limits, self.view = limits, view
        self.search = MoveSearch(view, played.player, evaluator)
        self.placements = self.search.placements
        self.played = self.placements.index(played)
        self.indices = range(len(self.placements))
        ranked = sorted(self.search.look(self.indices, limits.review))
        self.points = [move.points for move in ranked]
        self.risks = [view.risk_of(played.player, move.points, move.risk) for move in ranked]
        self.richest = max(self.indices, key=self.points.__getitem__)
        self.deeper: dict[int, float] = {}  # the points that some moves gain over the one that was played

    def gain(self, move: int, over: int) -> _Gain:
        points = (self.points[move] - self.points[over]) / self.limits.mistake
        if self.view.has_rivals:  # the margin is all that counts, even once the winner is clear
            return _Gain(points, points)
        return _Gain(points, (self.risks[over] - self.risks[move]) / self.limits.risk_step)

    def check(self, moves: Sequence[int]) -> None:
        """Search these moves more deeply, beside the richest and the one that was played."""
        ranked = self.search.look(list(dict.fromkeys([self.played, self.richest, *moves])), self.limits.check)
        found = {each.place: each.points for each in ranked}
        self.deeper = {move: points - found[self.played] for move, points in found.items()}

    def ratings(self) -> tuple[Rating, Rating]:
        """Rate the move that was played. If a deeper search found it no worse, it loses no points."""
        upheld = self.deeper and max(self.deeper.values()) < CONFIRMED * self.limits.mistake
        # The dozens of ways to spend a surge count as one move, or just keeping it would rate well.
        blockless = sum(not move.blocks for move in self.placements)
        weights = [1 if move.blocks else 1 / blockless for move in self.placements]
        scoring = rate(self.points, self.richest if upheld else self.played, weights)
        return scoring, rate([-risk for risk in self.risks], self.played, weights)

    def loses(self, move: int) -> bool:
        return self.view.outcome(self.placements[move]).loses

    def scores(self, move: int) -> int:
        return self.view.outcome(self.placements[move]).points


def judge_all(spec: Spec, decisions: Sequence[Decision], threads: int = CORES) -> list[Verdict]:
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(judge, [spec] * len(decisions), decisions))


def rank_moves(spec: Spec, view: View, player: int) -> list[RatedMove]:
    """Return all of a player's moves with the review's own figures, the best first."""
    if not (placements := view.placements(player)):
        return []
    position = _Position(spec.search_limits, view, placements[0])
    solution = view.shortest_solution() if view.has_goal else None
    first = solution.first if solution else None
    moves = map(RatedMove, position.placements, position.points, position.risks)
    return sorted(moves, key=lambda move: (move.placement != first, move.risk == 100, -move.points))


def is_as_good(spec: Spec, move: RatedMove, best: RatedMove) -> bool:
    """Return whether a move is level with another on both counts, as nearly as the review can tell."""
    limits = spec.search_limits
    return best.points - move.points <= TIE * limits.mistake and move.risk - best.risk < limits.risk_step


def judge(
    spec: Spec, decision: Decision, evaluator: Evaluator | None = None, *, advised: Placement | None = None
) -> Verdict:
    """Grade a move. One that the review itself `advised` here is always Best."""
    if (view := decision.view()).has_goal:
        return judge_by_goal(view, decision.played)
    position = _Position(spec.search_limits, view, decision.played, evaluator)
    played, own = decision.played, position.played
    if min(position.risks) >= LOST_ANYWAY and not view.has_rivals:
        return Verdict("good", own, Reason("lost_anyway", (), (Step.of(played),)))
    if played == advised or _was_advised(spec, decision):
        scoring, safety = (Rating(1, rating.weight) for rating in position.ratings())
        return Verdict("best", own, reason_for(view, played), scoring, safety)
    grade, best, sure_loss, marks = _grade(position)
    ratings = position.ratings()
    if grade == "best":
        return Verdict(grade, own, reason_for(view, played), *ratings, marks=_praise(position))
    loss = max(0, round(position.points[best] - position.points[own]))
    reason = difference(view, position.placements[best], played, loss) or _general_reason(
        position, best, loss
    )
    return Verdict(grade, best, reason, *ratings, loss=loss, sure_loss=min(sure_loss, loss), marks=marks)


def _grade(position: _Position) -> tuple[Grade, int, int, tuple[Mark, ...]]:
    """Return the grade, the better move, the points that it surely gains, and any mark."""
    own, size = position.played, position.limits.mistake
    gains = [position.gain(move, own) for move in position.indices]
    better = sorted(
        (move for move in position.indices if gains[move].counts), key=lambda move: -gains[move].both
    )
    if position.loses(own) and (living := [move for move in position.indices if not position.loses(move)]):
        best = max(living, key=lambda move: gains[move].both)
        return "blunder", best, max(0, round(size * gains[best].points)), ()
    suspects = [move for move in better if gains[move].both >= 1][: position.limits.check.moves]
    richest = position.richest
    chance = (
        gains[richest].points >= BLUNDER and position.scores(richest) - position.scores(own) >= BLUNDER * size
    )
    if suspects or chance:
        position.check(suspects)
    deeper = position.deeper
    confirmed = [move for move in deeper if deeper[move] >= CONFIRMED * size]
    marks: tuple[Mark, ...] = ("missed_chance",) if chance and richest in confirmed else ()
    for move in suspects:
        if move in confirmed:
            grave = gains[move].both >= BLUNDER and deeper[move] >= BLUNDER * CONFIRMED * size
            return "blunder" if grave else "mistake", move, round(deeper[move]), marks
    if marks:
        return "good", richest, round(deeper[richest]), marks
    if suspects and max(deeper.values()) <= 0:
        return "best", own, 0, ()  # the deeper search likes it best
    return ("good", better[0], 0, ()) if better else ("best", own, 0, ())


def _general_reason(position: _Position, best: int, loss: int) -> Reason:
    line = (Step.of(position.placements[best]),)
    richer = position.gain(best, position.played).points > TIE
    return Reason("less", (loss,), line) if richer else Reason("safer", (), line)


def _praise(position: _Position) -> tuple[Mark, ...]:
    own, marks = position.played, list[Mark]()
    leads = [position.gain(own, move) for move in position.indices]
    others = [lead for lead in leads if lead.points or lead.safety]  # the rest come to the same thing
    if others and all(lead.both >= 1 for lead in others):
        marks.append("only_move")
    near = sum(lead.points < BLUNDER for lead in leads)
    if all(lead.points >= 0 for lead in leads) and near <= NEAR_GREAT < len(leads) / 2:
        marks.append("great")
    return tuple(marks)


def _was_advised(spec: Spec, decision: Decision) -> bool:
    played, player = decision.played, decision.player
    for match in decision.hints:
        if player in match.to_move():
            advised = suggest(spec, match.view(player), player, threads=1)
            if advised.blocks == played.blocks and (advised.blocks or advised == played):
                return True
    return False
