"""A game's moves are judged in the background, a few at a time."""

import datetime
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Signal

from chromafall import review
from chromafall.search import CORES
from chromafall.session import Session
from chromafall_app.background import in_background
from chromafall_app.i18n.reasons import sentence
from chromafall_app.storage.exercises import exercises_from
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.store import Store

AT_A_TIME = 8
FINISHED_UNWATCHED = 300  # a review with no more moves left than this goes on when its screen is left


class _Listed(NamedTuple):
    """This has the moves on one playfield, those that one seat chose, and any cached verdicts on these."""

    history: list[review.Decision]
    decisions: list[review.Decision]
    verdicts: list[review.Verdict]


def _list_decisions(session: Session, seat: int, cached: list[review.Verdict]) -> _Listed:
    history = review.history(session, beside=seat)
    decisions = [each for each in history if each.player == seat and each.chosen]
    whole = len(cached) == len(decisions) and all(map(_fits, cached, decisions))
    return _Listed(history, decisions, cached if whole else [])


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
    """A reviewer gathers one seat's verdicts. It caches them, and keeps the player's own mistakes."""

    advanced = Signal()

    def __init__(self, store: Store, game: PlayedGame, seat: int) -> None:
        super().__init__()
        self._store, self._summary, self.seat = store, game.summary(), seat
        self._session = game.session.clone()  # an undo or a variation may change the screen's own
        self.listed = self.running = self._working = False
        self.history: list[review.Decision] = []
        self.decisions: list[review.Decision] = []
        self.verdicts: list[review.Verdict] = []
        self._places: dict[object, int] = {}

    @property
    def done(self) -> bool:
        return self.listed and len(self.verdicts) == len(self.decisions)

    @property
    def accuracy(self) -> review.Accuracy | None:
        """This is the accuracy so far."""
        return review.accuracy(self.verdicts) if self.verdicts else None

    def verdict_on(self, decision: review.Decision) -> review.Verdict | None:
        place = self._places.get((decision.moment, decision.player), len(self.verdicts))
        return self.verdicts[place] if place < len(self.verdicts) else None

    def start(self) -> None:
        self.running = not self.done
        if self.done and self.verdicts:
            self._keep(is_new=False)
        if self.running and not self._working:
            self._working = True
            if self.listed:
                spec, some = self._session.spec, self.decisions[len(self.verdicts) :][:AT_A_TIME]
                threads = max(1, CORES - 1)  # one is the window's
                in_background(self, partial(review.judge_all, spec, some, threads), self._judged)
            else:
                cached = self._store.reviews.verdicts(self._summary.digest, self.seat)
                in_background(
                    self, partial(_list_decisions, self._session, self.seat, cached), self._take_list
                )
        self.advanced.emit()

    def cancel(self) -> None:
        self.running = False
        self.advanced.emit()

    def leave(self) -> None:
        """Stop, unless there is little left to do."""
        moves = len(self.decisions) if self.listed else self._session.match.moves
        if moves - len(self.verdicts) > FINISHED_UNWATCHED:
            self.running = False

    def _take_list(self, listed: _Listed) -> None:
        self.listed, (self.history, self.decisions, self.verdicts) = True, listed
        self._places = {(each.moment, each.player): place for place, each in enumerate(self.decisions)}
        self._go_on()

    def _judged(self, verdicts: list[review.Verdict]) -> None:
        self.verdicts += verdicts
        if self.done:
            self._keep(is_new=True)
        self._go_on()

    def _keep(self, *, is_new: bool) -> None:
        reviews, digest = self._store.reviews, self._summary.digest
        had_exercises = bool((figures := reviews.figures(digest, self.seat)) and figures.has_exercises)
        has_exercises = had_exercises or self._make_exercises()
        if is_new or has_exercises != had_exercises:
            reviews.keep(digest, self.seat, self.verdicts, has_exercises=has_exercises)

    def _make_exercises(self) -> bool:
        summary = self._summary
        if not (summary.finished and self._store.is_own(summary) and self.seat == summary.own_seat):
            return False
        day = datetime.date.fromtimestamp(summary.ended) if summary.ended else datetime.date.today()
        try:
            self._store.exercises.add(exercises_from(self._session, self.decisions, self.verdicts, day))
        except OSError:  # the game's own file has said that nothing can be saved, and Progress tries again
            return False
        return True

    def _go_on(self) -> None:
        self._working = False
        if self.running:
            self.start()
        else:
            self.advanced.emit()


_reviewers = WeakValueDictionary[tuple[int, str, int], Reviewer]()


def reviewer_of(store: Store, game: PlayedGame, seat: int) -> Reviewer:
    """Return the game's reviewer, which one screen hands on to the next with its work so far."""
    key = id(store), game.session.digest(), seat
    if (reviewer := _reviewers.get(key)) is None:
        reviewer = _reviewers[key] = Reviewer(store, game, seat)
    return reviewer
