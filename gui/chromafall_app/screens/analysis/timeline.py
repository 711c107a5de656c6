"""The timeline draws the score over a whole replay, marks its mistakes and chains, and seeks in it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractSlider

from chromafall.playback import Moment
from chromafall_app.i18n.formats import minutes, number
from chromafall_app.study.badges import paint_badge
from chromafall_app.themes.theme import faded
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.widgets.text import CENTRE, LEFT, RIGHT, draw_line

BIG_CHAIN = 2
BADGE = 9  # its radius


class MarkedMoment(NamedTuple):
    """This is a mistake or the start of a variation, which has a badge on the curve."""

    moment: Moment
    sign: str


class Timeline(QAbstractSlider):
    """This slider has a handle to drag over the curve. A click on a badge goes to its moment."""

    dragged = Signal(float)  # to this share of the game
    mark_chosen = Signal(object)  # its moment

    def __init__(self, curve: Sequence[tuple[int, int, int]]) -> None:
        super().__init__()
        self._times, self._scores = [time for time, _, _ in curve], [max(0, score) for _, score, _ in curve]
        self._begins, self._length = curve[0][0], max(1, curve[-1][0] - curve[0][0])
        self._highest = max(1, *self._scores)
        longer_chains = sum(chain > BIG_CHAIN for _, _, chain in curve)
        least = BIG_CHAIN + 1 if longer_chains > 2 else BIG_CHAIN
        self._chains = sorted(
            ((chain, time) for time, _, chain in curve if chain >= least), key=lambda mark: -mark[0]
        )
        self._marks: Sequence[MarkedMoment] = ()
        self._time = self._begins
        self._picture = QPixmap()
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, 100)
        self.setAccessibleName(self.tr("Timeline"))
        self.setToolTip(self.tr("The score over time. Badges mark mistakes, and figures the longest chains."))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_time(self, time: int) -> None:
        if round(self._x(time)) != round(self._x(self._time)):
            self.update()
        self._time = time
        self.setValue(100 * (time - self._begins) // self._length)

    def show_marks(self, marks: Sequence[MarkedMoment]) -> None:
        """Take the marks in the order in which they get room."""
        if marks != self._marks:
            self._marks, self._picture = marks, QPixmap()
            self.update()

    def chain_marks(self) -> list[tuple[int, float]]:
        """Return the longest chains that have room for a mark, each with its x coordinate."""
        shown: list[tuple[int, float]] = []
        for chain, time in self._chains[:200]:
            if all(abs(self._x(time) - x) > look.roomy(34) for _, x in shown):
                shown.append((chain, self._x(time)))
        return shown

    def badges(self) -> list[tuple[MarkedMoment, QPointF]]:
        shown: list[tuple[MarkedMoment, QPointF]] = []
        for mark in self._marks[:200]:
            point = self._point(max(0, bisect_right(self._times, mark.moment.time) - 1))
            point.setX(self._x(mark.moment.time))
            if all(abs(point.x() - other.x()) > look.px(2.4 * BADGE) for _, other in shown):
                shown.append((mark, point))
        return shown

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), look.lines(96, 3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = QPixmap()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for mark, point in self.badges():
            if (point - event.position()).manhattanLength() <= look.px(1.5 * BADGE):
                self.mark_chosen.emit(mark.moment)
                return
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            plot = self._plot()
            self.dragged.emit(max(0, min(1, (event.position().x() - plot.left()) / plot.width())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.isNull():
            self._paint_picture()
        plot, x = self._plot(), round(self._x(self._time))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(x - 1, plot.top(), 2, plot.height()), QColor(look.theme.text))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_glyph(painter, "circle", QPointF(x, plot.top()), look.px(6), look.theme.text)
            painter.drawPixmap(0, 0, self._picture)

    def _plot(self) -> QRectF:
        left = look.font(12) * (0.62 * len(number(self._highest)) + 1) + look.px(BADGE)
        return QRectF(self.rect()).adjusted(left, look.lines(20), -look.px(12), -look.lines(24))

    def _x(self, time: int) -> float:
        plot = self._plot()
        return plot.left() + plot.width() * min(1, (time - self._begins) / self._length)

    def _point(self, index: int) -> QPointF:
        plot = self._plot()
        return QPointF(
            self._x(self._times[index]), plot.bottom() - plot.height() * (self._scores[index] / self._highest)
        )

    def _paint_picture(self) -> None:
        theme, plot = look.theme, self._plot()
        self._picture = QPixmap(self.size() * self.devicePixelRatioF())
        self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        self._picture.fill(Qt.GlobalColor.transparent)
        every = max(1, len(self._times) // self.width())
        points = [self._point(index) for index in (*range(0, len(self._times), every), -1)]
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter, plot)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.accent, 0.14))
            painter.drawPolygon([plot.bottomLeft(), *points, QPointF(points[-1].x(), plot.bottom())])
            painter.setPen(QPen(QColor(theme.accent), 1.8))
            painter.drawPolyline(points)
            for chain, x in self.chain_marks():
                painter.setPen(QPen(faded(theme.dim, 0.5), 1, Qt.PenStyle.DotLine))
                painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
                box = QRectF(x - 30, 0, 60, plot.top() - look.px(5))
                draw_line(painter, box, f"×{chain}", look.font(12), theme.text, weight=700, align=CENTRE)
            for mark, point in self.badges():
                paint_badge(painter, point, look.px(BADGE), mark.sign)

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        size, ink, line = look.font(12), look.theme.dim, look.lines(16)
        for y, score in (plot.top(), self._highest), (plot.bottom(), 0):
            painter.setPen(QPen(QColor(look.theme.line), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            box = QRectF(0, y - line / 2, plot.left() - look.px(BADGE + 3), line)
            draw_line(painter, box, number(score), size, ink, align=RIGHT)
        under = QRectF(plot.left(), self.height() - line, plot.width(), line)
        for halves, align in enumerate((LEFT, CENTRE, RIGHT)):
            draw_line(painter, under, minutes(self._length * halves // 2), size, ink, align=align)
