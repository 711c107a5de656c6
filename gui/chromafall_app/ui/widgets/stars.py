"""A puzzle's stars are painted alike in its result and in the grid."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.glyphs import draw_glyph


def paint_stars(painter: QPainter, centre: QPointF, radius: float, stars: int, ink: str, empty: str) -> None:
    """Paint three stars, with dots for those that are not yet won."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for star in range(3):
        point = centre + QPointF((star - 1) * radius * 2.3, 0)
        if star < stars:
            draw_glyph(painter, "star", point, radius, ink)
        else:
            draw_glyph(painter, "circle", point, radius * 0.3, empty)


class Stars(QWidget):
    """This widget shows how many of a puzzle's three stars were won."""

    def __init__(self, stars: int) -> None:
        super().__init__()
        self.stars = stars
        self.setAccessibleName(self.tr("{0} of 3 stars").format(stars))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(76))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_stars(
                painter,
                self.rect().toRectF().center(),
                look.px(30),
                self.stars,
                look.theme.accent,
                look.theme.dim,
            )
