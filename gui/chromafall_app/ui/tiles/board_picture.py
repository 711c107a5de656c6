"""Cards and thumbnails show a still picture of a whole board in its well."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall.board import Board
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.painter import inset, outline, rounded
from chromafall_app.ui.tiles.sprites import Art, Mark, Sprites

Tile = Callable[[int], Art]
sprites_for = lru_cache(12)(Sprites)


def well_in(box: QRectF, board: Board, density: float = 1) -> QRectF:
    """Return the largest grid of cells that fits the middle of the box, with whole pixels to a cell."""
    pixels = max(
        1, int(min(box.width() / (board.width + 0.4), box.height() / (board.height + 0.4)) * density)
    )
    cells = QRectF(0, 0, pixels * board.width / density, pixels * board.height / density)
    cells.moveCenter(box.center())
    cells.moveTo(round(cells.x() * density) / density, round(cells.y() * density) / density)
    return cells


def paint_board(
    painter: QPainter, cells: QRectF, board: Board, tile: Tile, density: float | None = None
) -> None:
    """Paint the board as shapes or, given a density, as sprites, which is quicker."""
    theme, cell = look.theme, cells.width() / board.width
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    well = inset(cells, -max(2, cell * 0.2))
    rounded(painter, well, max(3, cell * 0.35), theme.well)
    outline(painter, well, max(3, cell * 0.35), theme.line, max(1, cell / 24))
    paint_blocks_of(painter, cells, board, tile, density)


def paint_blocks_of(
    painter: QPainter, cells: QRectF, board: Board, tile: Tile, density: float | None
) -> None:
    theme, cell = look.theme, cells.width() / board.width
    for x, y, code in board.blocks():
        corner = QPointF(cells.x() + x * cell, cells.bottom() - (y + 1) * cell)
        if density:
            painter.drawPixmap(corner, sprites_for(round(cell * density), density, theme)(tile, code).pixmap)
        else:
            painter.save()
            tile(code).paint(painter, QRectF(corner.x(), corner.y(), cell, cell), theme)
            painter.restore()


def paint_marks(painter: QPainter, cells: QRectF, board: Board, marks: Iterable[Mark]) -> None:
    """Paint sprites over a still board, as shapes."""
    cell = cells.width() / board.width
    for x, y, (art, *values) in marks:
        painter.save()
        art(*values).paint(
            painter, QRectF(cells.x() + x * cell, cells.bottom() - (y + 1) * cell, cell, cell), look.theme
        )
        painter.restore()


class BoardPicture(QWidget):
    """This widget shows a still board, as large as it has room for."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self._size = width, height
        self._shown: tuple[Board, Tile] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_board(self, shown: tuple[Board, Tile] | None) -> "BoardPicture":
        self._shown = shown
        self.update()
        return self

    def sizeHint(self) -> QSize:
        return QSize(*map(look.px, self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown and self.height() > look.px(60):
            (board, tile), density = self._shown, self.devicePixelRatioF()
            with QPainter(self) as painter:
                paint_board(painter, well_in(QRectF(self.rect()), board, density), board, tile, density)
