"""Drop is played over a neon grid, with a striped sun on the horizon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen

from chromafall_app.themes.theme import faded
from chromafall_app.ui.tiles.painter import at
from chromafall_app.ui.widgets.backdrop import Scenery, Tints, paint_glow

HORIZON, PINK = 0.78, "#FF3DA6"


def _neon(painter: QPainter, box: QRectF, tint: Tints) -> None:
    sky = QLinearGradient(box.topLeft(), at(box, 0, HORIZON))
    sky.setColorAt(0, tint("#4A0A9E", 0.1))
    sky.setColorAt(1, tint("#9A14C8", 0.42))
    painter.fillRect(box, sky)
    paint_glow(painter, box, 0.15, HORIZON, 0.3, tint(PINK, 0.6))
    _paint_sun(painter, box, tint)
    painter.fillRect(QRectF(at(box, 0, HORIZON), box.bottomRight()), tint("#4A0A9E", 0.1))
    # The lines are thin and low in the window, where all text has a panel, so they may be bright.
    lines = QLinearGradient(at(box, 0, HORIZON), box.bottomLeft())
    lines.setColorAt(0, faded(tint.hue(PINK), 0.2))
    lines.setColorAt(1, faded(tint.hue(PINK), 0.5))
    painter.setPen(QPen(lines, 1.2))
    for x in range(-14, 15):
        painter.drawLine(at(box, 0.5 + x * 0.036, HORIZON), at(box, 0.5 + x * 0.2, 1))
    for row in range(9):
        y = HORIZON + (1 - HORIZON) * (row / 8.4) ** 2
        painter.drawLine(at(box, 0, y), at(box, 1, y))


def _paint_sun(painter: QPainter, box: QRectF, tint: Tints) -> None:
    radius, centre = min(box.width(), box.height()) * 0.16, at(box, 0.15, HORIZON)
    centre.setY(centre.y() - radius * 0.25)
    sun, stripes = QPainterPath(), QPainterPath()
    sun.addEllipse(centre, radius, radius)
    for stripe in range(5):
        top = centre.y() + radius * (0.16 * stripe - 0.52)
        stripes.addRect(QRectF(box.left(), top, box.width(), radius * (0.018 + 0.016 * stripe)))
    light = QLinearGradient(0, centre.y() - radius, 0, centre.y() + radius * 0.25)
    light.setColorAt(0, faded(tint.hue("#FFC45C"), 0.62))
    light.setColorAt(1, faded(tint.hue(PINK), 0.62))
    painter.fillPath(sun.subtracted(stripes), light)


NEON = Scenery(_neon, "#FF6FB8")
