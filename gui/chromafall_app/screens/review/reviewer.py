"""A game's moves are judged in the background, a few at a time."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chromafall import review
from chromafall.search import CORES
from chromafall.session import Session
from chromafall_app.i18n.reasons import sentence
from chromafall_app.storage.reviews import Reviews
from chromafall_app.ui.background import in_background

AT_A_TIME = 8


def _list_decisions(
    session: Session, seat: int, cached: list[review.Verdict]
) -> tuple[list[review.Decision], list[review.Verdict]]:
    """Return a seat's decisions, and the cached verdicts unless they are damaged."""
    decisions = review.decisions(session, seat)
    whole = len(cached) == len(decisions) and all(map(_fits, cached, decisions))
    return decisions, cached if whole else []


def _fits(verdict: review.Verdict, decision: review.Decision) -> bool:
    try:
        sentence(verdict.reason)
    except (LookupError, ValueError, OverflowError):
        return False
    view, reason = decision.view(), verdict.reason
    cells = [cell for group in reason.cells for cell in group]
    if not all(0 <= x < view.board.width and 0 <= y <= view.board.height for x, y in cells):
        return False
    if reason.trigger and [bool(step.blocks) for step in reason.line[1:]] != [True]:
        return False
    moves = len(view.placements(decision.player))
    return 0 <= verdict.best < moves and 0 <= verdict.sure_loss <= verdict.loss < 2**63


class Reviewer(QObject):
    """The reviewer gathers one seat's verdicts from the cache or the search, and can stop and go on."""

    advanced = Signal()

    def __init__(self, session: Session, seat: int, cache: Reviews, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.seat, self._cache = session, seat, cache
        self.decisions: list[review.Decision] | None = None  # until they have been listed
        self.verdicts: list[review.Verdict] = []
        self.running = self._working = False

    @property
    def done(self) -> bool:
        return self.decisions is not None and len(self.verdicts) == len(self.decisions)

    @property
    def accuracy(self) -> review.Accuracy:
        return review.accuracy(self.verdicts)

    def start(self) -> None:
        self.running = not self.done
        if self.running and not self._working:
            self._working = True
            if self.decisions is None:
                cached = self._cache.verdicts(self._session.digest(), self.seat)
                in_background(self, partial(_list_decisions, self._session, self.seat, cached), self._listed)
            else:
                spec, some = self._session.spec, self.decisions[len(self.verdicts) :][:AT_A_TIME]
                threads = max(1, CORES - 1)  # one is the window's
                in_background(self, partial(review.judge_all, spec, some, threads), self._judged)
        self.advanced.emit()

    def cancel(self) -> None:
        self.running = False
        self.advanced.emit()

    def _listed(self, found: tuple[list[review.Decision], list[review.Verdict]]) -> None:
        self.decisions, self.verdicts = found
        self._go_on()

    def _judged(self, verdicts: list[review.Verdict]) -> None:
        self.verdicts += verdicts
        if self.done and self.verdicts:
            self._cache.keep(self._session.digest(), self.seat, self.verdicts)
        self._go_on()

    def _go_on(self) -> None:
        self._working = False
        if self.running:
            self.start()
        else:
            self.advanced.emit()
