"""A paused game is covered by a dialog."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.input.keys import is_shortcut, key_of
from chromafall_app.ui.widgets.buttons import Button, Toggle
from chromafall_app.ui.widgets.overlay import Callback, Overlay
from chromafall_app.ui.widgets.text import CENTRE, Label


class Pause(Overlay):
    """This dialog offers to resume, restart, end or save the game, and the pause keys close it."""

    def __init__(
        self,
        parent: QWidget,
        keys: Sequence[int],
        resume: Callback,
        restart: Callback,
        end: Callback,
        home: Callback,
        settings: Callback,
        buttons: Toggle,
    ) -> None:
        super().__init__(parent, 300, resume)
        self._keys = keys
        self.open(
            Label(self.tr("Paused"), "title", CENTRE),
            8,
            Button(self.tr("Resume"), resume),
            Button(self.tr("Restart"), restart),
            Button(self.tr("End game"), end),
            Button(self.tr("Save for later"), home),
            Button(self.tr("Settings"), settings),
            buttons,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_of(event) in self._keys and not (event.isAutoRepeat() or is_shortcut(event)):
            self.back()
        elif not event.isAutoRepeat():
            super().keyPressEvent(event)
