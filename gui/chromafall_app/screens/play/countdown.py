"""A countdown gives the player a moment before a timed game runs."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from chromafall_app.audio.cue import requests
from chromafall_app.ui.widgets.text import CENTRE, Label

COUNT_TIME = 350


class Countdown(Label):
    """This label counts 3, 2, 1 over the board, and then signals that it is done."""

    done = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(role="count", align=CENTRE)
        self.setParent(parent)
        self.hide()
        self._timer = QTimer(self, interval=COUNT_TIME)
        self._timer.timeout.connect(self._count)

    def start(self) -> None:
        self.setText("3")
        self.show()
        requests.cue.emit("countdown")
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self.hide()

    def _count(self) -> None:
        if self.text() == "1":
            self.stop()
            requests.cue.emit("go")
            self.done.emit()
        else:
            self.setText(str(int(self.text()) - 1))
            requests.cue.emit("countdown")
