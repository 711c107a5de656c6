"""The canvas is the editor's board, which is painted with the pointer or with a cursor."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from chromafall.core.view import View
from chromafall_app.gameview.board_view import Layer
from chromafall_app.gameview.display import Display
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.study.board import StudyBoard
from chromafall_app.ui.tiles import art
from chromafall_app.ui.widgets.menu import ENTER

Key = Qt.Key
STEPS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, 1),
    Key.Key_Down: (0, -1),
}


class Canvas(StudyBoard):
    """Arrows move the cursor, and off the board's edge they lead on to the controls."""

    painted = Signal(int, int, bool, bool)  # a cell, whether it is erased, and whether a drag goes on
    cursor_moved = Signal()

    def __init__(self, display: Display, setup: PlaySetup, view: View) -> None:
        super().__init__(display, setup, view)
        self.renderer.ghosts = False
        self.cell = 0, 0
        self._dragged: tuple[int, int] | None = None
        self.setAccessibleName(self.tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.board.viewport().installEventFilter(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        (x, y), (dx, dy), grid = self.cell, STEPS.get(event.key(), (0, 0)), self.board.grid
        if (dx or dy) and 0 <= x + dx < grid.width and 0 <= y + dy < grid.height:
            self.cell = x + dx, y + dy
            self._show_cursor()
            self.cursor_moved.emit()
        elif event.key() in (*ENTER, Key.Key_Space, Key.Key_Delete, Key.Key_Backspace):
            self.painted.emit(x, y, event.key() in (Key.Key_Delete, Key.Key_Backspace), False)
        elif not ((dx or dy) and event.isAutoRepeat()):
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._show_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._show_cursor()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point, grid = self.board.position_in_cells(event.position()), self.board.grid
        cell = int(point.x()), int(point.y())
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._dragged = None
        elif (
            event.buttons()
            and cell != self._dragged
            and 0 <= point.x() < grid.width
            and 0 <= point.y() < grid.height
        ):
            (x, y), erases = self._dragged or cell, bool(event.buttons() & Qt.MouseButton.RightButton)
            steps = max(1, abs(cell[0] - x), abs(cell[1] - y))  # a quick drag skips cells
            self.setFocus()
            for step in range(1, steps + 1):
                self.cell = x + round((cell[0] - x) * step / steps), y + round((cell[1] - y) * step / steps)
                goes_on, self._dragged = self._dragged is not None, cell
                self.painted.emit(*self.cell, erases, goes_on)
            self._show_cursor()
        return True

    def _show_cursor(self) -> None:
        self.set_marks({Layer.WORDS: [(*self.cell, (art.corners,))] if self.hasFocus() else []})
