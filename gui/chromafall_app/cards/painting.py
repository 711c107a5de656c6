"""One painter draws a result card for the preview, the PNG and the SVG alike."""

import math

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from chromafall.replay.picture import with_replay
from chromafall_app.cards.card import Card
from chromafall_app.i18n.formats import number
from chromafall_app.themes.theme import faded
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.board_picture import paint_board, paint_marks, well_in
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import halo, inset, legible, rounded
from chromafall_app.ui.widgets.backdrop import paint_backdrop
from chromafall_app.ui.widgets.text import CENTRE, RIGHT, draw_line

WIDE, PORTRAIT = QSize(1200, 630), QSize(1080, 1350)
GAP = 14


def card_image(card: Card, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_card(painter, card, size)
    return image


def card_png(card: Card, size: QSize) -> bytes:
    buffer = QBuffer()
    card_image(card, size).save(buffer, "PNG")  # type: ignore[call-overload]
    picture = bytes(buffer.data().data())
    return with_replay(picture, card.replay) if card.replay else picture


def card_svg(card: Card, size: QSize) -> bytes:
    from PySide6.QtSvg import QSvgGenerator

    buffer, svg = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(buffer)
    svg.setSize(size)
    svg.setViewBox(QRect(0, 0, size.width(), size.height()))
    svg.setResolution(96)
    svg.setTitle("Chromafall")
    svg.setDescription(card.game)
    with QPainter(svg) as painter:
        paint_card(painter, card, size)
    return bytes(buffer.data().data())


def paint_card(painter: QPainter, card: Card, size: QSize) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_backdrop(painter, size, card.scenery)
    painter.fillRect(
        QRectF(0, 0, size.width(), size.height()), faded(look.theme.ground, 0.45)
    )  # words lie all over it
    if size == WIDE:
        cells = well_in(QRectF(0, 30, 420, 540), card.board)
        cells.moveLeft(76)
        words = QRectF(QPointF(cells.right() + 70, 44), QPointF(1136, 594))
        _paint_figures(painter, card, QRectF(words.x(), 322, words.width(), 200), 3)
    else:
        cells = well_in(QRectF(0, 356, 580, 840), card.board)
        cells.moveLeft(84)
        words = QRectF(QPointF(72, 66), QPointF(1008, 1310))
        beside = QRectF(QPointF(cells.right() + 50, cells.top() - 10), QPointF(1008, cells.bottom() + 10))
        _paint_figures(painter, card, beside, 1)
    _paint_result(painter, card, words)
    _paint_board(painter, card, cells)
    _paint_foot(painter, card, QRectF(words.x(), words.bottom() - 40, words.width(), 40))


def _paint_board(painter: QPainter, card: Card, cells: QRectF) -> None:
    cell = cells.width() / card.board.width
    halo(painter, inset(cells, -cell * 0.2), cell * 0.35, card.scenery.edge(look.theme), 22, 0.3)
    paint_board(painter, cells, card.board, card.tile)
    paint_marks(painter, cells, card.board, card.board_marks)
    under = QRectF(cells.x() - 40, cells.bottom() + cell * 0.2 + 8, cells.width() + 80, 32)
    draw_line(painter, under, card.moment, 20, look.theme.text, weight=600, align=CENTRE)


def _paint_result(painter: QPainter, card: Card, box: QRectF) -> None:
    theme = look.theme
    x, y, width = box.x(), box.y(), box.width()
    draw_line(painter, QRectF(x, y, width, 56), card.title or card.game, 44, theme.text, weight=800)
    subtitle = " · ".join(filter(None, [card.player, card.game if card.title else "", card.options]))
    draw_line(painter, QRectF(x, y + 56, width, 34), subtitle, 23, theme.dim)
    score, verdict = number(card.summary.listed_score), card.verdict
    pixels = min(116, int(width * 1.5 / len(score)))
    draw_line(painter, QRectF(x - 4, y + 96, width, 128), score, pixels, theme.accent, weight=800)
    notes = " · ".join(filter(None, [verdict, *card.marks()]))
    draw_line(
        painter, QRectF(x, y + 222, width, 38), notes, 28 if verdict == notes else 22, theme.text, weight=700
    )


def _paint_figures(painter: QPainter, card: Card, box: QRectF, columns: int) -> None:
    theme, figures = look.theme, card.figures()
    if columns > 1 and len(figures) == 4:
        columns = 2
    rows = math.ceil(len(figures) / columns)
    height = (box.height() + GAP) / rows - GAP
    for index, (name, value) in enumerate(figures):
        line, column = divmod(index, columns)
        width = (box.width() + GAP) / min(columns, len(figures) - line * columns) - GAP
        tile = QRectF(box.x() + column * (width + GAP), box.y() + line * (height + GAP), width, height)
        if columns > 1:
            rounded(painter, tile, 16, theme.panel)
        elif index:  # a column of large figures needs only a rule between them
            rounded(painter, QRectF(tile.x() + 20, tile.y() - GAP / 2, width - 20, 2), 0, theme.line)
        scale = 1.6 if columns == 1 else 1
        middle = tile.center().y()
        above = QRectF(tile.x() + 20, middle - 34 * scale, width - 40, 42 * scale)
        below = QRectF(tile.x() + 20, middle + 8 * scale, width - 40, 26 * scale)
        draw_line(painter, above, value, round(34 * scale), theme.text, weight=700)
        draw_line(painter, below, name, round(17 * scale), theme.dim)


def _paint_foot(painter: QPainter, card: Card, box: QRectF) -> None:
    theme = look.theme
    for index, glyph in enumerate(look.theme.glyphs):
        draw_glyph(
            painter,
            glyph,
            QPointF(box.x() + 10 + 25 * index, box.center().y()),
            9.5,
            legible(theme, index + 1),
        )
    draw_line(painter, box.adjusted(160, 0, 0, 0), "Chromafall", 24, theme.text, weight=800)
    draw_line(painter, box, card.date, 20, theme.dim, align=RIGHT)
