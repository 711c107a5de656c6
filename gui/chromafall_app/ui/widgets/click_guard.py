"""The rest of a double click is dropped if its first click closed or opened a dialog or a screen."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.ui.widgets.menu import Screen

NEAR = 24  # px; more than the system allows a double click, since a hurried hand or a finger strays


class ClickGuard(QObject):
    """This guard watches a window's clicks before any of its widgets gets them."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._clicked: QWidget | None = None  # the screen or dialog that last got a press
        self._time, self._point = 0, QPoint()  # of the last press
        self._dropping = False
        self.pointer_was_last = False  # rather than a key or a gamepad
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched.isWidgetType():
            if event.type() == QEvent.Type.Show:  # only now is there a native window
                self._window.windowHandle().installEventFilter(self)
            return False
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self.pointer_was_last = isinstance(event, QMouseEvent)
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:  # a window gets this before each DblClick too
            self._press(event)
        return self._dropping

    def _press(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        screen = self._screen_at(point)
        soon = 0 <= event.timestamp() - self._time < QGuiApplication.styleHints().mouseDoubleClickInterval()
        again = self._clicked is not None and soon and (point - self._point).manhattanLength() <= NEAR
        self._dropping = again and screen is not self._clicked
        if not self._dropping:
            self._clicked, self._time, self._point = screen, event.timestamp(), point

    def _screen_at(self, point: QPoint) -> QWidget | None:
        widget = self._window.childAt(point)
        while widget and not isinstance(widget, Screen):
            widget = widget.parentWidget()
        return widget
