"""The editor's brushes and the blocks of its pieces are buttons that each show one tile."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from chromafall.board import Block
from chromafall_app.ui.look import FINGER, look
from chromafall_app.ui.tiles.blocks import paint_blocks
from chromafall_app.ui.tiles.board_picture import Tile
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import inset, outline, rounded
from chromafall_app.ui.widgets.buttons import Button


class TileButton(Button):
    """An empty tile is drawn as a cross. The chosen brush has a ring, and the focus a brighter one."""

    def __init__(
        self, name: str, code: int, tile: Tile, on_click: Callable[[], object], *, chosen: bool = False
    ) -> None:
        super().__init__("", on_click)
        self.code, self._tile = code, tile
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCheckable(chosen)
        self.setChecked(chosen)
        side = max(FINGER, look.px(46))
        self.setStyleSheet(f"min-height: {side - 4}px; max-height: {side - 4}px; padding: 0")
        self.setFixedWidth(side)

    def sizeHint(self) -> QSize:
        return QSize(self.maximumWidth(), self.maximumWidth())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, radius = look.theme, QRectF(self.rect()), look.px(10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded(painter, box, radius, theme.line if self.underMouse() else theme.well)
            paint_blocks(painter, inset(box, 5), [Block(0, 0, self.code)], self._tile, box.width())
            if not self.code:
                draw_glyph(painter, "cross", box.center(), box.width() / 6, theme.dim)
            if self.isCheckable():
                outline(painter, inset(box, 2 * self.hasFocus()), radius, theme.accent, 3)
            if self.hasFocus():
                outline(painter, box, radius, theme.text, 2)
