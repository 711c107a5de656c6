"""In Versus, attack is seen to fly from one board to the other's meter, and to wait there."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chromafall.board import Grid
from chromafall_app.themes.theme import faded
from chromafall_app.ui.easing import accelerate
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.painter import rounded
from chromafall_app.ui.widgets.text import LEFT, RIGHT, draw_line

BAR = 12
FLIGHT_TIME = 450
TAIL, TAIL_STEP = 9, 0.03  # dots, and the share of the flight between two


class AttackMeter(QWidget):
    """The meter is as tall as the board, so each of its notches is one row that is going to rise."""

    def __init__(self, grid: Grid, parent: QWidget, *, faces_right: bool) -> None:
        """The figure goes on the side that it faces, if there is room."""
        super().__init__(parent)
        self._grid, self._faces_right, self.waiting = grid, faces_right, 0
        self.setAccessibleName(self.tr("Attack waiting"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_waiting(self, blocks: int) -> None:
        if blocks != self.waiting:
            self.waiting = blocks
            self.setAccessibleDescription(str(blocks))
            self.update()

    def top_of_bar(self) -> QPointF:
        """Return where an attack lands, in the parent."""
        bar = self._bar(self.waiting)
        return QPointF(bar.center().x(), bar.top()) + QPointF(self.pos())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, grid = look.theme, self._grid
        whole, bar = self._bar(grid.width * grid.height), self._bar(self.waiting)
        ink = theme.warning if self.waiting >= grid.width else theme.accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded(painter, whole, whole.width() / 2, theme.raised)
            if not self.waiting:
                return
            rounded(painter, bar, min(bar.width(), bar.height()) / 2, ink)
            for rows in range(1, min(grid.height, self.waiting // grid.width + 1)):
                notch = self._bar(rows * grid.width)
                painter.fillRect(QRectF(notch.x(), notch.y() - 1, notch.width(), 2), theme.well)
            if (room := self.width() - whole.width() - 4) > look.px(16):
                top = min(bar.top(), self.height() - look.lines(24))
                box = QRectF(whole.width() + 4 if self._faces_right else 0, top, room, look.lines(24))
                align = LEFT if self._faces_right else RIGHT
                draw_line(painter, box, str(self.waiting), look.font(20), ink, weight=800, align=align)

    def _bar(self, blocks: int) -> QRectF:
        height = self.height() * min(1, blocks / (self._grid.width * self._grid.height))
        width = min(self.width(), look.px(BAR))
        height = max(height, width) if blocks else 0
        return QRectF(0 if self._faces_right else self.width() - width, self.height() - height, width, height)


class _Flight(NamedTuple):
    """A flight is one attack on its way."""

    start: QPointF
    end: QPointF
    time: int
    radius: float

    def at(self, done: float) -> QPointF:
        share = (done + accelerate(done)) / 2
        lift = abs(self.end.x() - self.start.x()) * 1.8 * share * (1 - share)
        return self.start + (self.end - self.start) * share - QPointF(0, lift)


class Flights(QWidget):
    """This widget lies over both boards, but only while an attack is in the air."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.flying: list[_Flight] = []
        self._dots: list[tuple[QPointF, float, float]] = []  # each with its radius and opacity
        self._bounds = QRect()

    def launch(self, start: QPointF, end: QPointF, blocks: int, time: int) -> None:
        if not look.reduced_motion:
            self.flying.append(_Flight(start, end, time, look.px(min(22, 8 + blocks / 2))))

    def frame(self, now: int) -> bool:
        """Draw this moment, and return whether anything is still flying."""
        self.flying = [each for each in self.flying if now < each.time + FLIGHT_TIME]
        self._dots, bounds = [], QRect()
        for flight in self.flying:
            for dot in range(TAIL):
                if (done := (now - flight.time) / FLIGHT_TIME - dot * TAIL_STEP) >= 0:
                    centre, radius = flight.at(done), flight.radius * (1 - dot / (TAIL + 2))
                    self._dots.append((centre, radius, 0.6 * (1 - dot / TAIL) if dot else 1))
                    reach = QPointF(radius + 2, radius + 2)
                    bounds |= QRectF(centre - reach, centre + reach).toAlignedRect()
        self._bounds = bounds
        self.setVisible(bool(self._dots))
        if self._dots:
            self.setGeometry(bounds)
            self.raise_()
            self.update()
        return bool(self.flying)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self._bounds.topLeft())
            painter.setPen(Qt.PenStyle.NoPen)
            for centre, radius, opacity in reversed(self._dots):
                painter.setBrush(faded(look.theme.accent, opacity))
                painter.drawEllipse(centre, radius, radius)
