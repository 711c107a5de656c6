"""These sprites explain a chain, by marking its bombs, blasts and unmoved blocks."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from chromafall_app.themes.theme import Theme, faded
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import ROUND, at, face_of, halo, legible, outline
from chromafall_app.ui.tiles.sprites import Art

RING_FRAMES = 8


def fuse() -> Art:
    """Draw a glow round a bomb that is about to go off."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        halo(painter, cell, size * ROUND, theme.warning, size * 0.3, 0.9)
        outline(painter, cell, size * ROUND, theme.light, size * 0.07)

    return Art.around(paint, 0.3)


def blasted(colour: int, hit: bool, bright: bool) -> Art:
    """Draw one cell of a blast's area. Together they make a sheet of light, with its blocks ringed."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size, ink = cell.width(), legible(theme, colour)
        if bright:
            painter.fillRect(cell, faded(ink, 0.24))
        elif not hit:
            draw_glyph(painter, "cross", cell.center(), size * 0.12, ink)
        if hit:
            outline(painter, face_of(cell), size * ROUND, theme.text, max(1.5, size * 0.06))

    return Art(paint)


def ring(frame: int, reach: float) -> Art:
    """Draw one frame of the shock wave that spreads from a bomb, out to so many cells."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        done, size = (frame + 1) / RING_FRAMES, cell.width()
        radius = size * (0.4 + (reach - 0.6) * math.sqrt(done))
        for ink, width in (
            (faded(theme.warning, 0.8 - 0.7 * done), 0.5),
            (faded(theme.text, 1.3 - done), 0.18),
        ):
            painter.setPen(QPen(ink, size * width * (1.2 - done)))
            painter.drawEllipse(cell.center(), radius, radius)

    return Art.around(paint, reach - 0.5)


def beam(colour: int, upright: bool, bright: bool) -> Art:
    """Draw one cell's length of the beam that a row's or a column's bomb fires."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        ink = legible(theme, colour)
        bands = (
            ((faded(ink, 0.35), 0.36), (QColor(ink), 0.2), (QColor(theme.text), 0.09))
            if bright
            else ((QColor(ink), 0.06),)
        )
        for fill, half in bands:
            corners = ((0.5 - half, 0), (0.5 + half, 1)) if upright else ((0, 0.5 - half), (1, 0.5 + half))
            painter.fillRect(QRectF(at(cell, *corners[0]), at(cell, *corners[1])), fill)

    return Art(paint)


def bolt(colour: int, dx: int, dy: int, bright: bool) -> Art:
    """Draw one jagged step of a bolt, from this cell's centre to a neighbour's. Colour 0 is a dotted wire."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size, kinks = (
            cell.width(),
            ((0, 0), (0.3, 0.2), (0.45, -0.08), (0.72, -0.2), (1, 0)) if colour else ((0, 0), (1, 0)),
        )
        points = [at(cell, 0.5 + dx * on + dy * aside, 0.5 - dy * on + dx * aside) for on, aside in kinks]
        ink = legible(theme, colour) if colour else theme.accent
        style = Qt.PenStyle.SolidLine if colour else Qt.PenStyle.DotLine
        for pen in (
            QPen(QColor(theme.well), size * 0.26),
            QPen(QColor(ink), size * 0.17, style),
            QPen(QColor(theme.text if bright else ink), size * 0.06, style),
        ):
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            painter.drawPolyline(points)

    return Art(paint, dx < 0, dy > 0, dx > 0, dy < 0)


def anchor() -> Art:
    """Draw clamps on a block that has thawed, and will hold through this collapse."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        painter.setPen(QPen(QColor(theme.ice), cell.width() * 0.09, c=Qt.PenCapStyle.RoundCap))
        for x, y in (0.04, 0.04), (0.96, 0.04), (0.04, 0.96), (0.96, 0.96):
            arm = QPointF(math.copysign(0.24, 0.5 - x), math.copysign(0.24, 0.5 - y))
            painter.drawPolyline([at(cell, x + arm.x(), y), at(cell, x, y), at(cell, x, y + arm.y())])

    return Art.around(paint, 0.05)


def shelf() -> Art:
    """Draw a ledge under a stone or an anchor that stays up while the rest falls."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        painter.setPen(QPen(QColor(theme.text), cell.width() * 0.08, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(at(cell, 0.06, 1.04), at(cell, 0.94, 1.04))
        painter.setPen(QPen(faded(theme.text, 0.7), cell.width() * 0.05, c=Qt.PenCapStyle.RoundCap))
        for x in (0.25, 0.45, 0.65, 0.85):
            painter.drawLine(at(cell, x, 1.06), at(cell, x - 0.14, 1.22))

    return Art(paint, bottom=0.3)
