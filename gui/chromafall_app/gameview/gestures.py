"""Gestures let the player play by tapping and dragging on the board itself."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent

from chromafall_app.gameview.board_view import BoardView
from chromafall_app.input.bindings import PLACE, POINT
from chromafall_app.input.cursors import PlaySetup

STEP_AT = 0.6  # cells; past a half, so that a wobble at the edge does not step to and fro
WHEEL_NOTCH = 120
SIDEWAYS_ROWS = 1.5  # how far down a sideways drag may stray before it drops


class Gestures(QObject):
    """This base class watches the mouse on a board, and its subclasses turn that into actions.

    Qt turns a touch into the same mouse events.
    """

    acted = Signal(str)

    def __init__(self, board: BoardView, setup: PlaySetup) -> None:
        super().__init__(board)
        self._board = board
        board.viewport().installEventFilter(self)

    def cancel(self) -> None:
        """Forget the drag in progress, since a drag steers only one piece."""


class Steering(Gestures):
    """These gestures steer a piece: a tap turns it, a sideways drag moves it, a drag down lowers it."""

    _anchor: QPointF | None = None
    _dragged = _sideways = False

    def cancel(self) -> None:
        self._anchor = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point = event.position() / self._board.sprites.cell
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._anchor, self._dragged, self._sideways = point, False, False
        elif event.type() == QEvent.Type.MouseMove:
            self._drag(point)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            if self._anchor is not None and not self._dragged:
                self.acted.emit("turn_left" if event.button() == Qt.MouseButton.RightButton else "turn_right")
            self.cancel()
        return True

    def _drag(self, point: QPointF) -> None:
        while self._anchor is not None:
            offset = point - self._anchor
            if abs(offset.x()) > STEP_AT and abs(offset.x()) >= offset.y():
                step = 1 if offset.x() > 0 else -1
                self._anchor = QPointF(self._anchor.x() + step, point.y())
                self._dragged = self._sideways = True
                self.acted.emit("right" if step > 0 else "left")
            elif offset.y() > (SIDEWAYS_ROWS if self._sideways else STEP_AT):
                self._anchor = QPointF(point.x(), self._anchor.y() + 1)
                self._dragged, self._sideways = True, False
                self.acted.emit("soft_drop")
            else:
                if offset.y() < -STEP_AT:
                    self._dragged = True
                return


class Pointing(Gestures):
    """The pointer shows a landing place, and letting go puts the piece there. The right button turns it."""

    def __init__(self, board: BoardView, setup: PlaySetup) -> None:
        super().__init__(board, setup)
        board.viewport().setMouseTracking(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent) and abs(turned := event.angleDelta().y()) >= WHEEL_NOTCH:
            self.acted.emit("turn_left" if turned > 0 else "turn_right")
        elif event.type() == QEvent.Type.Leave:
            self.acted.emit(POINT)
        if not isinstance(event, QMouseEvent):
            return False
        point, grid = self._board.position_in_cells(event.position()), self._board.grid
        inside = 0 <= point.x() < grid.width and 0 <= point.y() < grid.height
        self.acted.emit(f"{POINT} {point.x()} {point.y()}" if inside else POINT)
        if inside and event.type() == QEvent.Type.MouseButtonRelease:
            self.acted.emit("turn_right" if event.button() == Qt.MouseButton.RightButton else PLACE)
        return True


def piece_gestures(board: BoardView, setup: PlaySetup) -> Gestures:
    return (Pointing if setup.pointing else Steering)(board, setup)
