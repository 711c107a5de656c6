"""Lists and panels paint a few loose blocks, such as a piece, with this function."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from chromafall.board import Block
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.board_picture import Tile, sprites_for


def span(blocks: Sequence[Block]) -> tuple[int, int]:
    """Return how many columns and rows some blocks take up."""
    if not blocks:
        return 0, 0
    xs, ys, _ = zip(*blocks, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def paint_blocks(painter: QPainter, box: QRectF, blocks: Sequence[Block], tile: Tile, largest: float) -> None:
    """Paint blocks in the middle of a box, as large as they fit."""
    if not blocks:
        return
    (columns, rows), density = span(blocks), painter.device().devicePixelRatioF()
    pixels = max(3, int(min(box.width() / columns, box.height() / rows, largest) * density))
    sprites = sprites_for(pixels, density, look.theme)
    left, top = min(block.x for block in blocks), max(block.y for block in blocks)
    corner = box.center() - QPointF(columns, rows) * sprites.cell / 2
    for x, y, code in blocks:
        if code:
            sprite = sprites(tile, code)
            offset = QPointF((x - left) * sprites.cell - sprite.left, (top - y) * sprites.cell - sprite.top)
            painter.drawPixmap(QPointF(corner.toPoint()) + offset, sprite.pixmap)
