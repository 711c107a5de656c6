"""Drop's sprites show the spheres, the chute, and the cues that help a player to aim."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from chromafall_app.games.drop.spheres import (
    fill_of,
    neon_of,
    paint_hollow,
    paint_sphere,
    seat_colour,
    seat_glyph,
)
from chromafall_app.themes.theme import Theme, faded, mixed
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import at, inset, outline, rounded
from chromafall_app.ui.tiles.sprites import Art
from chromafall_app.ui.widgets.text import CENTRE, draw_line

SHATTER_FRAMES = 10
SHOCK_FRAMES = 8
SHARDS = 7


def sphere(code: int) -> Art:
    return Art(lambda painter, cell, theme: paint_sphere(painter, cell, code, theme))


def ghost(code: int) -> Art:
    return Art(lambda painter, cell, theme: paint_hollow(painter, cell, code, theme))


def paint_badge(painter: QPainter, box: QRectF, seat: int, theme: Theme, *, lit: bool) -> None:
    """Paint a seat's mark in its colour: solid while that seat is to move, and hollow otherwise."""
    colour = seat_colour(seat, theme)
    rounded(painter, box, box.width() * 0.28, colour if lit else theme.well)
    if not lit:
        outline(painter, box, box.width() * 0.28, colour, max(1, box.width() / 16))
    draw_glyph(
        painter, seat_glyph(seat), box.center(), box.width() * 0.3, theme.ink_on(colour) if lit else colour
    )


def paint_count(painter: QPainter, box: QRectF, count: int, theme: Theme) -> None:
    rounded(painter, box, box.width() * 0.28, theme.well)
    outline(painter, box, box.width() * 0.28, theme.dim, max(1, box.width() / 16))
    draw_line(painter, box, str(count), round(box.height() * 0.68), theme.text, weight=800, align=CENTRE)


def badge(seat: int) -> Art:
    return Art(
        lambda painter, cell, theme: paint_badge(
            painter, inset(cell, cell.width() * 0.24), seat, theme, lit=True
        )
    )


def cursor(code: int, seat: int | None, ready: bool, index: int, count: int) -> Art:
    """Draw the sphere in a player's hand, over its lane.

    The cursors that share a lane are small and side by side, and this is number `index` of `count`.
    """

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        row, column = divmod(index, 2)
        if count > 1:
            top = 0.4 if count == 2 else (0.46, -0.12)[row]
            corner = at(cell, (-0.1, 0.48)[column], top)
            cell = QRectF(corner.x(), corner.y(), size * 0.62, size * 0.62)
        if ready:
            glow = QRadialGradient(cell.center(), cell.width() * 0.72)
            glow.setColorAt(0.6, faded(neon_of(code, theme), 0.5))
            glow.setColorAt(1, faded(neon_of(code, theme), 0))
            painter.fillRect(inset(cell, -size * 0.25), glow)
            paint_sphere(painter, cell, code, theme)
        else:
            paint_hollow(painter, cell, code, theme)
        if seat is not None:
            if count == 1:
                corner = at(cell, 0.66, -0.1)
            elif count == 2:
                corner = at(cell, 0.16, -0.62)
            else:
                corner = at(cell, (-0.55, 0.88)[column], 0.16)
            paint_badge(
                painter, QRectF(corner.x(), corner.y(), size * 0.42, size * 0.42), seat, theme, lit=ready
            )

    return Art.around(paint, 0.5)


def lane(rows: int, warning: bool) -> Art:
    """Draw a beam down the lane that is aimed at."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        box, ink = QRectF(cell.topLeft(), at(cell, 1, rows)), theme.warning if warning else theme.accent
        beam = QLinearGradient(box.topLeft(), box.bottomLeft())
        beam.setColorAt(0, faded(ink, 0.4 if warning else 0.17))
        beam.setColorAt(1, faded(ink, 0.25 if warning else 0.05))
        rounded(painter, box, cell.width() * 0.16, beam)

    return Art(paint, bottom=rows - 1)


def chosen(rows: int) -> Art:
    """Outline a lane that a surge would act on."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        outline(
            painter,
            QRectF(cell.topLeft(), at(cell, 1, rows)),
            size * 0.2,
            theme.accent,
            max(1.5, size * 0.05),
        )

    return Art(paint, bottom=rows - 1)


def rails(columns: int, rows: int) -> Art:
    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        painter.setPen(QPen(faded(theme.dim, 0.16), 1))
        for x in range(1, columns):
            painter.drawLine(at(cell, x, 0) + QPointF(0.5, 0), at(cell, x, rows) + QPointF(0.5, 0))

        for x in range(columns):
            number = QRectF(at(cell, x, 0), at(cell, x + 1, 0.5))
            draw_line(painter, number, str(x + 1), round(cell.width() * 0.24), theme.dim, align=CENTRE)

    return Art(paint, right=columns - 1, bottom=rows - 1)


def owner(seat: int, lanes: int, lit: bool) -> Art:
    """Draw a bracket under a player's lanes."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        painter.setPen(QPen(QColor(seat_colour(seat, theme)), max(1.5, size * (0.07 if lit else 0.035))))
        painter.drawPolyline(
            [
                at(cell, x, y)
                for x, y in ((0.08, 0.28), (0.08, 0.56), (lanes - 0.08, 0.56), (lanes - 0.08, 0.28))
            ]
        )
        paint_badge(
            painter,
            QRectF(at(cell, lanes / 2 - 0.26, 0.3), at(cell, lanes / 2 + 0.26, 0.82)),
            seat,
            theme,
            lit=lit,
        )

    return Art(paint, right=lanes - 1)


def bumper(direction: int) -> Art:
    """Draw a bumper. It lies behind any sphere in its cell, where it has no effect."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        plate = QRectF(at(cell, 0, 0.28), at(cell, 1, 0.72))
        rounded(painter, plate, size * 0.17, theme.well)
        outline(painter, plate, size * 0.17, theme.accent, max(1.2, size * 0.04))
        for x in 0.28, 0.5, 0.72:
            painter.save()
            painter.translate(at(cell, x, 0.5))
            painter.scale(-direction, 1)
            draw_glyph(painter, "back", QPointF(), size * 0.14, theme.accent)
            painter.restore()

    return Art(paint)


def ring(bright: bool) -> Art:
    """Draw a ring round a sphere that would clear, or is clearing."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        painter.setBrush(faded(theme.light, 0.3 if bright else 0))
        for ink, width in (
            (faded(theme.text, 0.3), 0.2 if bright else 0),
            (QColor(theme.well), 0.13),
            (QColor(theme.text), 0.07),
        ):
            painter.setPen(QPen(ink, size * width))
            painter.drawEllipse(cell.center(), size * 0.47, size * 0.47)
            painter.setBrush(Qt.BrushStyle.NoBrush)

    return Art.around(paint, 0.12)


def sign(glyph: str, warning: bool) -> Art:
    """Draw a sign in a sphere's corner that says what would become of it."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        centre, size = at(cell, 0.78, 0.24), cell.width()
        draw_glyph(painter, "circle", centre, size * 0.31, theme.well)
        draw_glyph(painter, glyph, centre, size * 0.18, theme.warning if warning else theme.text)

    return Art.around(paint, 0.1)


def rising(columns: int) -> Art:
    """Draw the warning that the floor is about to rise."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size, box = cell.width(), QRectF(cell.topLeft(), at(cell, columns, 1))
        heat = QLinearGradient(box.topLeft(), box.bottomLeft())
        heat.setColorAt(0, faded(theme.warning, 0))
        heat.setColorAt(1, faded(theme.warning, 0.55))
        painter.fillRect(box, heat)
        rounded(painter, QRectF(at(cell, 0, 0.97), at(cell, columns, 1.1)), size * 0.06, theme.warning)
        for x in range(columns + 1):
            draw_glyph(painter, "triangle", at(cell, x, 0.84), size * 0.17, theme.warning)

    return Art(paint, 0.2, 0, columns - 0.8, 0.12)


def shatter(code: int, frame: int) -> Art:
    """Draw one frame of a sphere breaking into wedges that fly apart and fall."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        done, size = (frame + 1) / (SHATTER_FRAMES + 1), cell.width()
        fill = mixed(fill_of(code, theme), neon_of(code, theme), 0.6)
        painter.setPen(Qt.PenStyle.NoPen)
        for shard in range(SHARDS):
            angle, span = (shard + 0.3 * code) * 2 * math.pi / SHARDS, math.pi / SHARDS * 0.9
            direction = QPointF(math.cos(angle), math.sin(angle))
            tip = (
                cell.center()
                + direction * size * (0.3 + 0.1 * (shard % 3)) * math.sqrt(done)
                + QPointF(0, size * 0.4 * done**2)
            )
            turn, long = angle + done * (shard % 3 - 1) * 1.6, size * 0.44 * (1 - 0.65 * done)
            painter.setBrush(faded(mixed(fill, theme.light, 0.12 * (shard % 3)), 2 * (1 - done)))
            painter.drawPolygon(
                [
                    tip,
                    *(
                        tip + QPointF(math.cos(turn + side), math.sin(turn + side)) * long
                        for side in (-span, span)
                    ),
                ]
            )

    return Art(paint, 0.25, 0.2, 0.25, 0.6)


def shock(frame: int) -> Art:
    """Draw one frame of the flat wave that spreads from under a heavy core."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        done, size = (frame + 1) / (SHOCK_FRAMES + 1), cell.width()
        painter.setPen(QPen(faded(theme.text, 1.2 * (1 - done)), size * 0.1 * (1.2 - done)))
        painter.drawEllipse(
            at(cell, 0.5, 0.92), size * (0.5 + 1.5 * math.sqrt(done)), size * (0.1 + 0.22 * done)
        )

    return Art(paint, 1.6, 0, 1.6, 0.35)
