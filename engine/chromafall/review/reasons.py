"""This module finds a fact that sets one move above another, and the line of play that shows it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from chromafall.core.view import Outcome, Placement, View
from chromafall.review.verdict import Reason, Step, Trigger

GENERAL = ("less", "safer")  # these reasons rest on the evaluator alone


class _Clear(NamedTuple):
    """This is a second move, and what it would do."""

    placement: Placement
    outcome: Outcome


class _Move:
    """This is a first move, with what follows from it. Each part is worked out when it is first needed."""

    def __init__(self, view: View, placement: Placement) -> None:
        self.view, self.placement = view, placement
        self.now = view.outcome(placement)

    @cached_property
    def next_view(self) -> View | None:
        return self.view.next_view(self.placement)

    @cached_property
    def in_sight(self) -> list[_Clear]:
        """These are the next moves that score, for whoever is to make them."""
        return self._scoring(self.next_view.placements() if self.next_view else [])

    @cached_property
    def imagined(self) -> list[_Clear]:
        return self._scoring(self.next_view.triggers() if self.next_view else [])

    def _scoring(self, placements: list[Placement]) -> list[_Clear]:
        tried = (_Clear(each, self.next_view.outcome(each)) for each in placements if self.next_view)
        return [clear for clear in tried if clear.outcome.points and not clear.outcome.loses]

    def reason(self, why: str, *figures: int) -> Reason:
        return Reason(why, figures, (Step.of(self.placement),), self.view.cleared(self.placement))

    def reason_with(self, clear: _Clear, why: str, *figures: int) -> Reason:
        """Give a reason whose line goes on to a clear. Its first figures are that one's passes and points."""
        assert self.next_view
        second, (points, passes, _) = clear
        cells = self.next_view.cleared(second)
        x, y, code = next((block for block in second.blocks if block[:2] in cells[0]), second.blocks[0])
        trigger = Trigger(self.view.colour_name(code), x, y)
        line = Step.of(self.placement), Step.of(second)
        imagined = all(each.placement != second for each in self.in_sight)
        return Reason(why, (passes, points, *figures), line, cells, trigger, imagined)


def reason_for(view: View, placement: Placement) -> Reason:
    """Say what is good about a move."""
    move = _Move(view, placement)
    points, passes, loses = move.now
    if loses:
        return move.reason("lost_anyway")
    if passes > 1:
        return move.reason("chains", passes, points)
    if not view.has_rivals:
        chains = [clear for clear in move.imagined if clear.outcome.passes > 1]
        if (clear := _greatest(move.in_sight + chains)) and clear.outcome.points > points:
            return move.reason_with(clear, "sets_up")
    if passes:
        return move.reason("clears", points)
    if view.has_rivals and move.next_view and not _greatest(move.in_sight):
        return move.reason("gives_nothing")
    return move.reason("prepares")


def difference(view: View, best: Placement, played: Placement, loss: int) -> Reason | None:
    """Find a fact that favours the best move. A clear comes first if it accounts for much of the loss."""
    better, own = _Move(view, best), _Move(view, played)
    if own.now.loses:
        return Reason("lost", (), (Step.of(played),), (tuple(block[:2] for block in played.blocks),))
    lesser = []
    for gain, reason in _clears(better, own):
        if 3 * gain >= loss:
            return reason
        lesser.append(reason)
    return next(_facts(view, best, played), None) or next(iter(lesser), None)


def _clears(better: _Move, own: _Move) -> Iterator[tuple[int, Reason]]:
    """Yield each clear that tells for the better move, with the points that it accounts for."""
    points, passes, _ = better.now
    ahead = points - own.now.points
    if ahead > 0 and passes > 1:
        yield ahead, better.reason("missed_chain", passes, points, own.now.points)
    elif ahead > 0:
        yield ahead, better.reason("missed_clear" if passes else "missed_points", points, own.now.points)
    if not (better.next_view and own.next_view):
        return
    if better.view.has_rivals:
        most = _most(better.in_sight)
        if (clear := _greatest(own.in_sight)) and (gain := clear.outcome.points - most + min(ahead, 0)) > 0:
            yield gain, own.reason_with(clear, "handed", most)
        return
    why = "cashed_in" if own.now.passes and ahead < 0 else "missed_set_up"
    for imagined in (False, True):
        most = _most(own.in_sight + own.imagined if imagined else own.in_sight)
        clear = _greatest(better.imagined if imagined else better.in_sight)
        if clear and (gain := clear.outcome.points - most + min(ahead, 0)) > 0:
            yield gain, better.reason_with(clear, why, most, own.now.points)


def _facts(view: View, best: Placement, played: Placement) -> Iterator[Reason]:
    for better, own in zip(view.facts(best), view.facts(played), strict=True):
        shown, other, placement = (own, better, played) if own.is_fault else (better, own, best)
        if shown.number - other.number >= shown.least:
            cells = (shown.cells,) if shown.cells else ()
            yield Reason(shown.name, (own.number, better.number), (Step.of(placement),), cells)


def _greatest(clears: list[_Clear]) -> _Clear | None:
    """Return the clear with the most points, of those that have a block to name as their trigger."""
    named = (clear for clear in clears if clear.outcome.passes and clear.placement.blocks)
    return max(named, key=lambda clear: clear.outcome.points, default=None)


def _most(clears: list[_Clear]) -> int:
    return max((clear.outcome.points for clear in clears), default=0)
