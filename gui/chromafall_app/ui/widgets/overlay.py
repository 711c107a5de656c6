"""Every dialog is an overlay inside the window, rather than a window of its own."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.themes.theme import faded
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import Item, Panel, column
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.menu import ENTER, Menu, Scroller
from chromafall_app.ui.widgets.text import Notice

Callback = Callable[[], object]


class Overlay(Menu):
    """An overlay dims the screen and shows a dialog in the middle of it."""

    is_dialog = True
    choose_keys = ENTER  # not Space: a player who is still dropping must choose nothing by it

    def __init__(self, parent: QWidget, width: int, back: Callback) -> None:
        super().__init__(parent)
        self._width, self._back = width, back
        self.dialog = Panel(role="dialog", gap=8, margin=16 if look.portrait else 24)
        self.scroller = Scroller(column(self.dialog))
        self.scroller.setParent(self)
        self._notice = Notice()

    def open(self, *items: Item) -> None:
        self.dialog.box.add(*items, self._notice)
        self.first = self.findChildren(Button)[0]
        parent = self.parentWidget()
        assert parent
        self.setGeometry(parent.rect())
        parent.installEventFilter(self)
        self.show()
        self.place()
        self.enter()

    def say(self, text: str) -> bool:
        self._notice.say(text)
        self.place()
        return True

    def back(self) -> None:
        self._back()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Keep Tab within the dialog."""
        stops = [
            each
            for each in self.dialog.findChildren(QWidget)
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and each.isVisibleTo(self)
            and each.isEnabled()
            and not each.focusProxy()
        ]
        here = stops.index(focus) if (focus := self.focusWidget()) in stops and focus else 0
        stops[(here + (1 if next else -1)) % len(stops)].setFocus()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and watched is self.parent():
            self.resize(event.size())
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.place()

    def place(self) -> None:
        """Give the dialog the size that its contents now need."""
        width = min(look.roomy(self._width), self.width() - 16)
        bounds = QRect(0, 0, width, min(self.height_for(width), self.height() - 8))
        bounds.moveCenter(self.rect().center())
        self.scroller.setGeometry(bounds)

    def height_for(self, width: int) -> int:
        for part in self.dialog.findChildren(QWidget):
            part.ensurePolished()
        box = self.dialog.box
        box.invalidate()
        return max(box.totalHeightForWidth(width), box.totalSizeHint().height()) + 4

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded(look.theme.ground, 0.6))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Dialog(Overlay):
    """A dialog is an overlay that closes itself, and gives the focus back to where that was."""

    def __init__(self, parent: QWidget, width: int) -> None:
        super().__init__(parent, width, self.dismiss)
        self._came_from = parent.focusWidget() or parent

    def dismiss(self) -> None:
        self._came_from.setFocus()
        self.hide()
        self.deleteLater()
