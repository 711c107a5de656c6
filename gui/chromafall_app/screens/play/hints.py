"""This module finds hints for a live game, and keeps them true as the piece moves."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, Signal

from chromafall.core.view import Placement, View
from chromafall.review import reason_for
from chromafall.search import suggest
from chromafall.session import Session
from chromafall_app.background import in_background
from chromafall_app.games.words import Words
from chromafall_app.i18n.reasons import short_sentence
from chromafall_app.input.cursors import Advice, Cursors


def advice_for(words: Words, placement: Placement, why: str) -> Advice:
    return Advice(f"{words.say_placement(placement)} {why}".strip(), placement, why)


def _find_advice(words: Words, view: View) -> Advice:
    if not view.has_goal:
        best = suggest(words.spec, view, view.placements()[0].player)
        return advice_for(words, best, short_sentence(reason_for(view, best)))
    if solution := view.shortest_solution():
        return advice_for(words, solution.first, words.say_moves_to_goal(solution.moves - 1))
    return Advice(words.say_moves_to_goal(None))


class Hints(QObject):
    """This object finds hints off the window's thread. One asked for during a chain comes when that ends."""

    answered = Signal()

    def __init__(self, session: Session, cursors: Cursors, words: Words, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._cursors, self._words = session, cursors, words
        self._wanted, self._hinted_decision = False, self._decision()

    def ask(self) -> None:
        self._wanted = True
        self.follow()

    def follow(self) -> None:
        """Bring the hint up to date after anything that happens in the game."""
        match, cursors = self._session.match, self._cursors
        if self._hinted_decision != self._decision():
            self._hinted_decision = self._decision()
            cursors.advise(None)
        if not match.to_move():
            return
        if (advice := cursors.advice) and advice.placement:
            rest = _rest_of(advice.placement, match.view())
            if rest != advice.placement:
                cursors.advise(advice_for(self._words, rest, advice.why) if rest else None)
        if self._wanted and cursors.advice:
            cursors.advise(cursors.advice)  # which aims a cursor again
        elif self._wanted:
            self._search()
        self._wanted = False

    def _search(self) -> None:
        waiting, view = Advice(self.tr("Looking…")), self._session.match.view()

        def show(advice: Advice) -> None:
            if self._cursors.advice is waiting:  # or the game has moved on
                self._cursors.advise(advice)
                self.answered.emit()

        self._session.note_hint()
        self._cursors.advise(waiting)
        in_background(self, partial(_find_advice, self._words, view), show)

    def _decision(self) -> object:
        return [(playfield.moves, playfield.decision_key()) for playfield in self._session.match.playfields]


def _rest_of(placement: Placement, view: View) -> Placement | None:
    """Return the same move without what has been done of it, or None once it is out of reach."""
    same = (
        each
        for each in view.placements(placement.player)
        if each.blocks == placement.blocks and Counter(each.first) <= Counter(placement.first)
    )
    return max(same, key=lambda each: len(each.first), default=None)
