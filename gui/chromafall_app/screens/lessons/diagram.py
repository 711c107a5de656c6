"""A diagram shows the bottom rows of a board at a few moments, drawn by the game's own view."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall_app.games.lesson import Snapshot
from chromafall_app.gameview.game_view import GameView
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import inset, rounded

CELL = 34  # at most
ARROW, RIM = 22, 5


class Diagram(QWidget):
    """A diagram draws a step's snapshots from left to right. One hidden game view serves a whole page."""

    def __init__(self, game_view: GameView, snapshots: list[Snapshot]) -> None:
        super().__init__()
        self._game_view, self._snapshots = game_view, snapshots
        tops = [block.y + 1 for _, move in snapshots if move for block in move.blocks]
        self._rows = max(2, *tops, *(view.board.stack_height() for view, _ in snapshots))
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(60))

    def heightForWidth(self, width: int) -> int:
        return self._rows * self._cell(width) + look.px(4 * RIM)

    def paintEvent(self, event: QPaintEvent) -> None:
        board, cell, rim = self._game_view.board, self._cell(self.width()), look.px(RIM)
        grid, density = board.grid, self.devicePixelRatioF()
        if (board.sprites.pixels, board.sprites.theme) != (int(cell * density), look.theme):
            self._game_view.resize(cell * grid.width + 2 * look.px(6), 10_000)
            self._game_view.fit()
        size = QSizeF(grid.width, self._rows) * board.sprites.cell
        step = size.width() + 2 * rim + look.px(ARROW)
        left = (self.width() - len(self._snapshots) * step + look.px(ARROW)) // 2 + rim
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (view, move) in enumerate(self._snapshots):
                cells = QRectF(QPointF(round(left + index * step), 3 * rim), size)
                rounded(painter, inset(cells, -rim).adjusted(0, -rim, 0, 0), 2 * rim, look.theme.well)
                self._game_view.jump(view)
                self._game_view.show_plan(move)
                board.scene().render(
                    painter, inset(cells, -rim), inset(QRectF(board.point(0, self._rows - 1), size), -rim)
                )
                if index:
                    middle = QPointF(cells.left() - rim - look.px(ARROW) / 2, cells.center().y())
                    draw_glyph(painter, "right", middle, look.px(7), look.theme.dim)

    def _cell(self, width: int) -> int:
        room = (width + look.px(ARROW)) / len(self._snapshots) - look.px(ARROW + 2 * RIM)
        return max(8, min(look.px(CELL), int(room / self._game_view.board.grid.width)))
