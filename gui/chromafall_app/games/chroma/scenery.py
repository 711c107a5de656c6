"""Chroma Drop is played in a studio, among broad strokes and drips of paint."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from chromafall_app.ui.tiles.painter import at
from chromafall_app.ui.widgets.backdrop import Scenery, Tints, paint_glow

STROKES = (
    ("#E0243F", ((-0.05, 0.78), (0.12, 0.6), (0.26, 0.7), (0.36, 0.92))),
    ("#2F62F0", ((0.63, 0.08), (0.75, 0.3), (0.92, 0.3), (1.05, 0.18))),
    ("#F5C518", ((0.56, 1.0), (0.72, 0.82), (0.9, 0.8), (1.05, 0.9))),
    ("#A24BF0", ((-0.04, 0.3), (0.05, 0.36), (0.14, 0.34), (0.24, 0.24))),
)


def _studio(painter: QPainter, box: QRectF, tint: Tints) -> None:
    painter.fillRect(box, tint("#B5651D", 0.09))
    paint_glow(painter, box, 0.5, 0.45, 0.7, tint("#C97A3A", 0.17))
    unit, chance = min(box.width(), box.height()), Random(5)
    for colour, (start, *curve) in STROKES:
        stroke, ink = QPainterPath(at(box, *start)), tint(colour, 0.3)
        stroke.cubicTo(*(at(box, *point) for point in curve))
        for _ in range(5):
            source, width = (
                stroke.pointAtPercent(chance.uniform(0.1, 0.9)),
                unit * chance.uniform(0.012, 0.028),
            )
            painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap))
            run = unit * (0.09 + chance.random() * 0.14) * (1 + tint.level % 6 / 8)
            painter.drawLine(source, source + QPointF(0, run))
        painter.strokePath(stroke, QPen(ink, unit * 0.13, c=Qt.PenCapStyle.RoundCap))
        for offset in -0.04, -0.015, 0.03:  # the marks of the bristles
            painter.strokePath(
                stroke.translated(0, unit * offset),
                QPen(tint(colour, 0.22), unit * 0.004, c=Qt.PenCapStyle.RoundCap),
            )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for _ in range(7):
            radius = unit * chance.uniform(0.003, 0.011)
            spot = stroke.pointAtPercent(chance.random())
            painter.drawEllipse(
                spot + QPointF(chance.uniform(-0.2, 0.2), chance.uniform(-0.2, 0.2)) * unit, radius, radius
            )


STUDIO = Scenery(_studio, "#E8B077")
