"""Tetcolor is played under an aurora, and Duo in deep water."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen

from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import at
from chromafall_app.ui.widgets.backdrop import Scenery, Tints, paint_glow

RAYS = 150  # in each curtain of the aurora


def _aurora(painter: QPainter, box: QRectF, tint: Tints) -> None:
    paint_glow(painter, box, 0.5, 1, 0.9, tint("#0E7C86", 0.4))
    stars = Random(1)
    for _ in range(70):
        centre, radius = (
            at(box, stars.random(), stars.random() * 0.8),
            stars.uniform(0.001, 0.003) * box.height(),
        )
        draw_glyph(painter, "sparkle", centre, 2 * radius, tint("#FFFFFF", 0.5))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or the rays would have seams
    for colour, middle, phase in ("#8A4DFF", 0.42, 2.2), ("#19F0B0", 0.66, 0.3):
        curtain = QLinearGradient(0, 0, 0, 1)
        curtain.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
        for place, opacity in (0, 0), (0.55, 0.4), (0.9, 1), (1, 0):
            curtain.setColorAt(place, tint(colour, 0.6, opacity))
        for ray in range(RAYS):
            x = ray / RAYS
            foot = (
                middle + 0.11 * math.sin(6.5 * x + phase + tint.level / 3) + 0.035 * math.sin(17 * x + phase)
            )
            painter.setOpacity(
                0.72 + 0.2 * math.sin(41 * x) * math.sin(13 * x + phase) + 0.08 * math.sin(170 * x)
            )
            painter.fillRect(QRectF(at(box, x, foot - 0.42), at(box, x + 1 / RAYS, foot)), curtain)
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for foot, share, peaks in (0.86, 0.13, Random(3)), (0.93, 0.04, Random(8)):
        ridge = [at(box, x / 16, foot - peaks.random() * 0.075) for x in range(17)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint("#1C7F9A", share))
        painter.drawPolygon([box.bottomLeft(), *ridge, box.bottomRight()])


def _deep_water(painter: QPainter, box: QRectF, tint: Tints) -> None:
    water = QLinearGradient(box.topLeft(), box.bottomLeft())
    water.setColorAt(0, tint("#1553D8", 0.42))
    water.setColorAt(1, tint("#0A1E8C", 0.2))
    painter.fillRect(box, water)
    light = QLinearGradient(box.topLeft(), box.bottomLeft())
    light.setColorAt(0, tint("#2FA0FF", 0.6, 0.8))
    light.setColorAt(0.85, tint("#2FA0FF", 0.6, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    for x, width in (0.04, 0.05), (0.17, 0.025), (0.27, 0.07), (0.55, 0.04), (0.7, 0.08), (0.88, 0.035):
        lean = (x - 0.35) * 0.5
        painter.drawPolygon(
            [at(box, x, 0), at(box, x + width, 0), at(box, x + 3 * width + lean, 1), at(box, x + lean, 1)]
        )
    for foot, share, phase in (0.84, 0.22, 0.5), (0.92, 0.08, 2.9):
        bed = QPainterPath(box.bottomLeft())
        for x in range(41):
            bed.lineTo(at(box, x / 40, foot + 0.035 * math.sin(x / 4.5 + phase)))
        bed.lineTo(box.bottomRight())
        painter.fillPath(bed, tint("#123CC0", share))
    bubbles = Random(tint.level)
    painter.setPen(QPen(tint("#7FD0FF", 0.5), 1.5))
    painter.setBrush(tint("#7FD0FF", 0.5, 0.2))
    for _ in range(46):
        radius = box.height() * (0.003 + 0.016 * bubbles.random() ** 3)
        painter.drawEllipse(
            QPointF(at(box, bubbles.random(), 0.15 + 0.85 * bubbles.random())), radius, radius
        )


AURORA, DEEP_WATER = Scenery(_aurora, "#2BD9B0"), Scenery(_deep_water, "#3D8BFF")
