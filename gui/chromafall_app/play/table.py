"""A game as it is seen: its board, its panels and their effects. It takes no input and keeps no time."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from PySide6.QtCore import QEvent, QRect, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from chromafall.events import Event
from chromafall.games.options import Options
from chromafall.games.spec import View
from chromafall_app.games.presenter import Presenter
from chromafall_app.play import arrange
from chromafall_app.play.board_view import Wanted
from chromafall_app.themes.look import look
from chromafall_app.widgets.heading import Heading
from chromafall_app.widgets.text import Notice


class Table(QWidget):
    def __init__(
        self, presenter: Presenter, options: Options, best: int, view: View, heading: Heading
    ) -> None:
        super().__init__()
        self.view = view
        self.stage = presenter.make_stage()
        self.board = self.stage.board
        self.hud = presenter.make_hud(options, best)
        self.hud.setParent(self)
        self.heading, self.notice = heading, Notice()
        self.well = QRect()
        self._behind: list[Callable[[Any], None]] = []  # parts of the HUD that show an older view
        self._waiting = False  # whether they sit out this frame
        self._to_paint: Iterator[Wanted] = iter(())
        self._painter = QTimer(self, interval=0)
        self._painter.timeout.connect(self._paint_ahead)
        self.board.setAccessibleName(self.tr("Board"))
        for widget in (self.board, heading, *self.hud.left, *self.hud.right, self.notice):
            widget.setParent(self)
        self.conceal(False)

    @property
    def animating(self) -> bool:
        return bool(self.stage.effects.playing)

    def tell(self, event: Event) -> None:
        self.stage.tell(event)
        self.hud.tell(event)

    def show_view(self, view: View) -> None:
        self.view = view
        self.stage.show_view(view)
        self._waiting = not self._behind
        self._behind += [part for part in self.hud.parts if part not in self._behind]

    def frame(self, now: int) -> None:
        """Text is slow to paint, so while effects run the panels catch up one a frame, after the board."""
        self.stage.effects.frame(now)
        if not self.animating:
            self._show_panels(len(self._behind))
        elif not self._waiting:
            self._show_panels(1)
        self._waiting = False

    def conceal(self, hidden: bool) -> None:
        self.hud.concealed = hidden
        self.board.conceal(hidden)
        self._behind = self.hud.parts.copy()
        self._show_panels(len(self._behind))

    def say(self, text: str) -> None:
        if text != self.notice.text():
            self.notice.say(text)
            self._place_panels()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._place_all()
        elif event.type() == QEvent.Type.LayoutRequest:
            self._place_panels()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_all()

    def _show_panels(self, count: int) -> None:
        for part in self._behind[:count]:
            part(self.view)
        del self._behind[:count]

    def _place_all(self) -> None:
        self.stage.reset()
        self.well = self.board.fit(arrange.room_for_board(self.rect()))
        self.stage.show_view(self.view)
        self._place_panels()
        self._to_paint = self.stage.wanted()
        self._painter.start()

    def _place_panels(self) -> None:
        left, right = arrange.side_rooms(self.rect(), self.well)
        x, y = look.px(20), look.px(22)
        self.heading.setGeometry(x, y, self.board.x() - x, self.heading.sizeHint().height())
        notices = [self.notice] if self.notice.text() else []
        arrange.stack([*self.hud.left, *notices], left, self.hud.spare, left.top())
        arrange.stack(self.hud.right, right, self.hud.spare, self.well.top())

    def _paint_ahead(self) -> None:
        """A few sprites at a time, between events."""
        if not [self.board.sprites(*wanted) for wanted in islice(self._to_paint, 6)]:
            self._painter.stop()
