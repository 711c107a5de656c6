"""Glyphs and icons are drawn as filled paths in a square from -1 to 1, since fonts differ."""

import math
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF, QTransform

Points = Sequence[tuple[float, float]]


def draw_glyph(painter: QPainter, name: str, centre: QPointF, radius: float, ink: str | QColor) -> None:
    transform = QTransform().translate(centre.x(), centre.y()).scale(radius, radius)
    painter.fillPath(transform.map(_paths()[name]), QColor(ink))


def polygon(points: Points) -> QPainterPath:
    path = _line(points)
    path.closeSubpath()
    return path


def _line(*lines: Points) -> QPainterPath:
    path = QPainterPath()
    for points in lines:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


def _stroked(path: QPainterPath, width: float) -> QPainterPath:
    # Qt flattens curves to a fixed tolerance, so stroke at a size where that does not show.
    stroker = QPainterPathStroker()
    stroker.setWidth(width * 100)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return QTransform().scale(0.01, 0.01).map(stroker.createStroke(QTransform().scale(100, 100).map(path)))


def _spokes(count: int, radii: Sequence[float], down: float = 0) -> Points:
    angles = [2 * math.pi * i / count for i in range(count)]
    return [
        (math.sin(angle) * radii[i % len(radii)], down - math.cos(angle) * radii[i % len(radii)])
        for i, angle in enumerate(angles)
    ]


def _turned(path: QPainterPath, degrees: float) -> QPainterPath:
    return QTransform().rotate(degrees).map(path)


def _arc(radius: float, start: float, sweep: float) -> QPainterPath:
    path, box = QPainterPath(), QRectF(-radius, -radius, 2 * radius, 2 * radius)
    path.arcMoveTo(box, start)
    path.arcTo(box, start, sweep)
    return path


def _sphere_paths() -> dict[str, QPainterPath]:
    flame = QPainterPath(QPointF(0.05, -1.1))
    for curve in (
        (0.15, -0.5, 0.8, -0.25, 0.76, 0.35),
        (0.72, 0.8, 0.35, 1.02, 0, 1.02),
        (-0.4, 1.02, -0.78, 0.75, -0.76, 0.28),
        (-0.75, -0.05, -0.55, -0.25, -0.45, -0.5),
        (-0.36, -0.3, -0.3, -0.15, -0.18, -0.08),
        (-0.3, -0.45, -0.2, -0.8, 0.05, -1.1),
    ):
        flame.cubicTo(*curve)
    arm = _line([(0, 0), (0, -0.98)], [(-0.26, -0.84), (0, -0.58), (0.26, -0.84)])
    flake = QPainterPath()
    for degrees in range(0, 360, 60):
        flake.addPath(_turned(arm, degrees))
    outer, bite = (QTransform().scale(100, 100).map(_arc(radius, 0, 360)) for radius in (0.95, 0.78))
    anchor = _arc(0.78, 195, 150).translated(0, 0.1)
    anchor.addPath(_line([(0, -0.55), (0, 0.86)], [(-0.42, -0.28), (0.42, -0.28)]))
    anchor.addPath(_arc(0.2, 0, 360).translated(0, -0.78))
    weight = polygon([(-0.55, -0.38), (0.55, -0.38), (0.92, 0.75), (-0.92, 0.75)])
    weight.setFillRule(Qt.FillRule.WindingFill)
    weight.addPath(_stroked(_arc(0.26, -20, 220).translated(0, -0.58), 0.18))
    chevron = [(-0.65, -0.3), (0, 0.3), (0.65, -0.3)]
    return {
        "flame": flame,
        "snowflake": _stroked(flake, 0.17),
        "hexagon": polygon(_spokes(6, (0.95,))),
        "moon": QTransform().scale(0.01, 0.01).map(outer.subtracted(bite.translated(46, -30))),
        "anchor": _stroked(anchor, 0.19),
        "weight": weight,
        "surge": _stroked(_line(*([(x, y + shift) for x, y in chevron] for shift in (-0.35, 0.38))), 0.28),
    }


@cache
def _paths() -> dict[str, QPainterPath]:
    head = [(0.1, -0.65), (0.78, 0), (0.1, 0.65)]
    arrow = _stroked(_line([(-0.8, 0), (0.75, 0)], head), 0.28)
    half = [(0.3, -0.16), (0.3, -0.62), (1.08, 0), (0.3, 0.62), (0.3, 0.16)]
    both_ways = polygon([*half, *((-x, -y) for x, y in half)])
    power = _arc(0.74, 128, 284)
    power.addPath(_line([(0, -0.9), (0, -0.05)]))
    warning = polygon([(0, -0.95), (1.05, 0.85), (-1.05, 0.85)])
    warning.addRect(-0.11, -0.35, 0.22, 0.62)
    warning.addRect(-0.11, 0.42, 0.22, 0.22)
    loop = _arc(0.78, 35, 285)
    loop.addPath(_line([(0.1, -0.36), (0.74, -0.36), (0.74, -1.0)]))
    turn = _stroked(loop, 0.26)
    return _sphere_paths() | {
        "circle": _arc(0.82, 0, 360),
        "triangle": polygon([(0, -0.9), (0.98, 0.76), (-0.98, 0.76)]),
        "square": polygon([(-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72)]),
        "diamond": polygon([(0, -1.05), (0.76, 0), (0, 1.05), (-0.76, 0)]),
        "sparkle": polygon(_spokes(8, (1.14, 0.36))),
        "star": polygon(_spokes(10, (1.08, 0.47), 0.08)),
        "burst": _stroked(_line(*([(0, 0), tip] for tip in _spokes(8, (0.88,)))), 0.24),
        "across": both_ways,
        "upright": _turned(both_ways, 90),
        "bolt": polygon(
            [(0.35, -1.08), (-0.68, 0.2), (-0.08, 0.2), (-0.35, 1.08), (0.68, -0.2), (0.08, -0.2)]
        ),
        "mega": _stroked(_line([(-0.66, 0.62), (-0.66, -0.6), (0, 0.25), (0.66, -0.6), (0.66, 0.62)]), 0.36),
        "power": _stroked(power, 0.28),
        "right": arrow,
        "down": _turned(arrow, 90),
        "left": _turned(arrow, 180),
        "up": _turned(arrow, 270),
        "back": _stroked(_line([(0.35, -0.8), (-0.45, 0), (0.35, 0.8)]), 0.32),
        "more": _stroked(_line([(-0.8, -0.35), (0, 0.45), (0.8, -0.35)]), 0.36),
        "next_pass": (step := _stroked(_line([(-0.35, -0.75), (0.4, 0), (-0.35, 0.75)]), 0.34)),
        "last_pass": _turned(step, 180),
        "next_move": (
            skip := _stroked(
                _line([(-0.7, -0.75), (0.05, 0), (-0.7, 0.75)], [(0.65, -0.75), (0.65, 0.75)]), 0.34
            )
        ),
        "last_move": _turned(skip, 180),
        "tick": _stroked(_line([(-0.8, 0.05), (-0.25, 0.6), (0.8, -0.6)]), 0.4),
        "cross": _stroked(_line([(-0.7, -0.7), (0.7, 0.7)], [(0.7, -0.7), (-0.7, 0.7)]), 0.3),
        "play": polygon([(-0.6, -0.85), (0.9, 0), (-0.6, 0.85)]),
        "pause": _stroked(_line([(-0.42, -0.65), (-0.42, 0.65)], [(0.42, -0.65), (0.42, 0.65)]), 0.42),
        "warning": warning,
        "turn_right": turn,
        "turn_left": QTransform().scale(-1, 1).map(turn),
        "wave": _stroked(_line([(x / 12, 0.2 * math.sin(x * math.pi / 6)) for x in range(-12, 13)]), 0.24),
    }
