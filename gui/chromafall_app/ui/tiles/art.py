"""Every game's board can use the sprites that are painted here."""

import itertools
import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen

from chromafall.games.cells import colour_of
from chromafall_app.themes.theme import Theme, faded, mixed
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import (
    ROUND,
    at,
    face_of,
    halo,
    inset,
    legible,
    outline,
    paint_block,
    paint_facets,
    paint_ghost,
    rounded,
)
from chromafall_app.ui.tiles.sprites import Art

BURST_FRAMES, DUST_FRAMES = 10, 8
ICE_SHARDS = 0  # in place of a colour


def block(code: int) -> Art:
    return Art(lambda painter, cell, theme: paint_block(painter, cell, code, theme))


def gem(code: int) -> Art:
    return Art(lambda painter, cell, theme: paint_block(painter, cell, code, theme, paint_facets))


def ghost(code: int) -> Art:
    return Art(lambda painter, cell, theme: paint_ghost(painter, cell, code, theme))


def glow(code: int) -> Art:
    """Draw the light that lies under a block of the piece in hand."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        fill = theme.block(colour_of(code))
        rounded(painter, face_of(cell), size * ROUND, faded(fill, 0.5))  # shows at a stone's cut corners
        halo(painter, face_of(cell), size * ROUND, fill, size * 0.28, 0.5)

    return Art.around(paint, 0.28)


def sheen() -> Art:
    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        rounded(painter, face_of(cell), cell.width() * ROUND, faded(theme.light, 0.45))

    return Art(paint)


def trail(colour: int) -> Art:
    """Draw the streak above a block that was dropped."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        box = face_of(cell).adjusted(0, -5 * cell.height(), 0, -cell.height() * 0.7)
        fading = QLinearGradient(box.topLeft(), box.bottomLeft())
        fading.setColorAt(0, faded(theme.block(colour), 0))
        fading.setColorAt(1, faded(theme.block(colour), 0.55))
        painter.fillRect(box, fading)

    return Art(paint, top=5)


def loop(dx: int, dy: int, length: int, full_row: bool, bright: bool = True) -> Art:
    """Draw a loop of light round a line of blocks, starting from its first."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        painter.translate(cell.center())
        painter.rotate(-math.degrees(math.atan2(dy, dx)))
        half = size * (0.56 if dx and dy else 0.52)
        box = QRectF(-half, -half, math.hypot(dx, dy) * (length - 1) * size + 2 * half, 2 * half)
        radius = half if dx and dy else size * 0.24
        ink = theme.accent if full_row else theme.text
        if bright:
            rounded(painter, box, radius, faded(theme.light, 0.16))
            outline(painter, inset(box, -size * 0.1), radius + size * 0.1, faded(ink, 0.22), size * 0.1)
        outline(painter, box, radius, ink, max(1.5, size * 0.07))

    reach = length - 1
    up = reach if dy > 0 else 0
    down = reach if dy < 0 else 0
    return Art(paint, 0.2, 0.2 + up, 0.2 + reach * dx, 0.2 + down)


def burst(colour: int, frame: int) -> Art:
    """Draw one frame of a block shrinking away in sparks, or of its ice flying off."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        done, size = (frame + 1) / (BURST_FRAMES + 1), cell.width()
        fill = theme.block(colour) if colour else theme.ice
        if colour and done < 0.5:
            core = inset(face_of(cell), size * done * 0.9)
            rounded(painter, core, core.width() * 0.3, mixed(fill, theme.light, 0.45))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(mixed(fill, theme.light, 0.2), 1.6 * (1 - done)))
        for spark in range(8):
            angle = (spark + 0.4 * colour) * math.pi / 4
            direction = QPointF(math.cos(angle), math.sin(angle))
            speed = 0.3 if spark % 2 else 0.45
            centre = cell.center() + direction * size * (0.25 + speed * math.sqrt(done))
            long = direction * size * (0.13 if colour else 0.2) * (1 - 0.6 * done)
            wide = QPointF(-long.y(), long.x()) * 0.6
            painter.drawPolygon([centre + long, centre + wide, centre - long, centre - wide])

    return Art.around(paint, 0.3)


def words(text: str, pixels: int, cell_pixels: int, ink: str, *, plate: bool = False) -> Art:
    """Draw text centred on its cell, edged or on a plate, so that it can be read over blocks."""
    font = QFont()
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.ExtraBold)
    bounds, edge = QFontMetricsF(font).tightBoundingRect(text), max(1, round(pixels / 11))
    margin = pixels * 0.5 if plate else edge

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        # Stamping the text round itself is several times faster than stroking its outline.
        start = cell.center() - bounds.center()
        if plate:
            box = inset(bounds.translated(start), -margin)
            rounded(painter, box, pixels * 0.5, theme.panel)
            outline(painter, box, pixels * 0.5, ink, max(1, pixels / 16))
        painter.setFont(font)
        painter.setPen(QColor(theme.well))
        if not plate:
            for dx, dy in itertools.product((-edge, 0, edge), repeat=2):
                painter.drawText(start + QPointF(dx, dy), text)
        painter.setPen(QColor(ink))
        painter.drawText(start, text)

    across, up = (
        max(0, (side / 2 + margin + 2) / cell_pixels - 0.5) for side in (bounds.width(), bounds.height())
    )
    return Art(paint, across, up, across, up)


def plate(text: str, height: float, ink: str) -> Art:
    """Draw words on a plate, in letters that are `height` cells high."""
    reach = words(text, round(height * 100), 100, ink, plate=True)

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        words(text, round(height * cell.width()), round(cell.width()), ink, plate=True).paint(
            painter, cell, theme
        )

    return Art(paint, reach.left * 1.1 + 0.1, reach.top + 0.1, reach.right * 1.1 + 0.1, reach.bottom + 0.1)


def previewed_block(tile: Callable[[int], Art], code: int, best: bool) -> Art:
    """Draw one block of a move that is only being previewed, such as a hint."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        rounded(
            painter, inset(cell, size * 0.03), size * ROUND, faded(theme.well, 0.9)
        )  # over what it displaces
        painter.save()
        painter.setOpacity(0.9 if best else 0.5)
        tile(code).paint(painter, inset(cell, size * 0.15), theme)
        painter.restore()
        style = Qt.PenStyle.SolidLine if best else Qt.PenStyle.DotLine
        painter.setPen(QPen(QColor(theme.accent if best else theme.text), max(2, size * 0.07), style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(inset(cell, size * 0.06), size * ROUND, size * ROUND)

    return Art(paint)


def corners() -> Art:
    """Point a cell out by its four corners, which leaves whatever is in it to be seen."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        box, arm = inset(cell, cell.width() * 0.07), cell.width() * 0.24
        for ink, width in ((theme.well, 0.14), (theme.text, 0.07)):
            painter.setPen(QPen(QColor(ink), max(2, cell.width() * width)))
            for x, dx in ((box.left(), arm), (box.right(), -arm)):
                for y, dy in ((box.top(), arm), (box.bottom(), -arm)):
                    painter.drawPolyline([QPointF(x + dx, y), QPointF(x, y), QPointF(x, y + dy)])

    return Art(paint)


def arrow_down() -> Art:
    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        draw_glyph(painter, "down", cell.center(), cell.width() * 0.26, theme.text)

    return Art(paint)


def faint_block(tile: Callable[[int], Art], code: int) -> Art:
    """Draw a block that has yet to come, small and see-through."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        painter.setOpacity(0.55)
        tile(code).paint(painter, inset(cell, cell.width() * 0.2), theme)

    return Art(paint)


def spark(colour: int) -> Art:
    """Draw one of the small glyphs that fly from a great clear."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        draw_glyph(
            painter, theme.glyphs[colour - 1], cell.center(), cell.width() * 0.2, legible(theme, colour)
        )

    return Art(paint)


def dust(frame: int) -> Art:
    """Draw one frame of the dust that a heavy landing throws to both sides."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        done, size = (frame + 1) / (DUST_FRAMES + 1), cell.width()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.text, 0.9 * (1 - done)))
        for side, (speed, climb) in itertools.product((-1, 1), ((0.5, 0.1), (0.36, 0.3), (0.2, 0.42))):
            centre = at(cell, 0.5 + side * (0.45 + speed * math.sqrt(done)), 0.98 - climb * math.sqrt(done))
            painter.drawEllipse(centre, size * 0.06 * (1.3 - done), size * 0.06 * (1.3 - done))

    return Art(paint, 0.55, 0, 0.55, 0.1)


def ash(columns: int) -> Art:
    """Darken a row of a game that is lost."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        painter.fillRect(QRectF(cell.topLeft(), at(cell, columns, 1)), faded(theme.well, 0.66))

    return Art(paint, right=columns - 1)


def edge_light(rows: int, ink: str) -> Art:
    """Draw the light that runs down one wall of the well in a long chain."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        halo(painter, QRectF(at(cell, -0.12, 0), at(cell, -0.04, rows)), size * 0.04, ink, size * 0.3, 0.9)
        rounded(painter, QRectF(at(cell, -0.12, 0), at(cell, -0.04, rows)), size * 0.04, theme.text)

    return Art(paint, 0.45, 0.3, 0, rows - 0.7)
