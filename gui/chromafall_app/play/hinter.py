"""Hints, in a live game."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from chromafall.session import Session
from chromafall_app.background import in_background
from chromafall_app.play.hands import Advice, Hands


class Hinter(QObject):
    """Finds hints off the window's thread. One that is asked for during a chain comes when that ends."""

    answered = Signal()

    def __init__(
        self, session: Session, hands: Hands, adviser: Callable[[Any], Advice], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session, self._hands, self._adviser = session, hands, adviser
        self._wanted, self._moves = False, session.state.moves

    def ask(self) -> None:
        self._wanted = True
        self.follow()

    def follow(self) -> None:
        """After anything that happens in the game."""
        state, hands, adviser = self._session.state, self._hands, self._adviser
        if state.moves != self._moves:
            self._moves = state.moves
            hands.advise(None)
        if not (self._wanted and state.to_move()):
            return
        self._wanted, waiting, view = False, Advice(self.tr("Looking…")), state.view()

        def show(advice: Advice) -> None:
            if hands.advice is waiting:  # or the game has moved on
                hands.advise(advice)
                self.answered.emit()

        if hands.advice != waiting:
            self._session.note_hint()
            hands.advise(waiting)
            in_background(self, lambda: adviser(view), show)
