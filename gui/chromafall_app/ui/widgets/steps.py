"""A row of small discs shows how far the player has come, through the rivals or through the week."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import outline, rounded
from chromafall_app.ui.widgets.text import draw_fitted


class Disc(NamedTuple):
    """A disc that is done shows a tick, and any other shows its sign."""

    sign: str
    state: Literal["done", "current", "waiting"]


class Steps(QWidget):
    """This widget spreads its discs over its width."""

    def __init__(self, name: str, discs: Sequence[Disc], size: int) -> None:
        super().__init__()
        self.discs, self._size = discs, size
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = look.lines(self._size, 0.6)
        return QSize(len(self.discs) * (side + look.px(5)), side)

    def minimumSizeHint(self) -> QSize:
        return QSize(len(self.discs) * look.px(16), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = look.theme, min(self.height(), self.width() / len(self.discs) - 2)
        step, middle = (self.width() - side) / (len(self.discs) - 1), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (sign, state) in enumerate(self.discs):
                box = QRectF(index * step, middle - side / 2, side, side)
                if index and (gap := step - side) > side / 3:
                    link = QRectF(box.x() - gap, middle - 1.5, gap, 3)
                    painter.fillRect(link, theme.line if state == "waiting" else theme.accent)
                rounded(painter, box, side / 2, theme.accent if state == "done" else theme.raised)
                if state == "done":
                    draw_glyph(
                        painter, "tick", QPointF(box.center()), side * 0.26, theme.ink_on(theme.accent)
                    )
                    continue
                if state == "current":
                    outline(painter, box, side / 2, theme.text, 2)
                ink = theme.text if state == "current" else theme.dim
                draw_fitted(painter, box, sign, self._size // 2, ink, bold=True)
