"""Drop can be played with a mouse or a finger on the chute itself."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent

from chromafall.games.drop.spheres import LANES
from chromafall_app.games.drop.cursors import POINTER
from chromafall_app.gameview.board_view import BoardView
from chromafall_app.gameview.gestures import WHEEL_NOTCH, Gestures
from chromafall_app.input.cursors import PlaySetup

BUTTONS = {Qt.MouseButton.LeftButton: "release", Qt.MouseButton.RightButton: "next"}


class Aiming(Gestures):
    """The pointer aims, and letting go over the chute releases. The wheel and the right button choose."""

    def __init__(self, board: BoardView, setup: PlaySetup) -> None:
        super().__init__(board, setup)
        self._turned = 0
        board.viewport().setMouseTracking(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            notches = int((self._turned + event.angleDelta().y()) / WHEEL_NOTCH)
            self._turned += event.angleDelta().y() - notches * WHEEL_NOTCH
            for _ in range(abs(notches)):
                self.acted.emit(f"{'previous' if notches > 0 else 'next'} {POINTER}")
            return True
        if not isinstance(event, QMouseEvent):
            return False
        point = self._board.position_in_cells(event.position())
        if 0 <= point.x() < LANES and -1 < point.y() < self._board.grid.height + 1.5:
            self.acted.emit(f"aim {POINTER} {int(point.x())}")
            if event.type() == QEvent.Type.MouseButtonRelease and event.button() in BUTTONS:
                self.acted.emit(f"{BUTTONS[event.button()]} {POINTER}")
        return True
