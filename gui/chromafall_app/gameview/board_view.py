"""The board is drawn as reusable pixmap items, over a background that is painted once."""

import itertools
import math
from collections.abc import Callable, Iterable
from enum import IntEnum

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView

from chromafall.board import Board, Grid
from chromafall_app.themes.theme import faded
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.painter import halo, inset, outline, rounded
from chromafall_app.ui.tiles.sprites import Art, Mark, Sprite, Sprites
from chromafall_app.ui.widgets.backdrop import Scenery, backdrop

Item = QGraphicsPixmapItem
RIM = 6  # between the cells and the well's edge
GLOW = 24  # outside the edge


class Layer(IntEnum):
    """A layer says what a sprite is drawn in front of: higher ones cover lower ones."""

    UNDER = 0
    GHOST = 1
    BLOCKS = 2
    ON_BLOCKS = 3
    ROWS = 4
    WET = 5
    BANNER = 6
    PIECE = 7
    CUES = 8
    MARKS = 9
    SPARKS = 10
    WORDS = 11


class BoardView(QGraphicsView):
    """A board view shows the well, its blocks, and any sprites that are put over them.

    The scene is never scaled: a new size paints new pixmaps, so every pixel stays sharp.
    """

    def __init__(
        self, grid: Grid, tile: Callable[[int], Art], scenery: Scenery, above: float = 0, below: float = 0
    ) -> None:
        """`above` and `below` are rows of room outside the well."""
        super().__init__()
        self._above, self.rows = above, grid.height + above + below
        self.grid = grid
        self.tile, self.scenery = tile, scenery
        backdrop.changed.connect(self._paint_background)
        self.sprites = Sprites(8, 1, look.theme)
        self.destroyed.connect(lambda: self.sprites.clear())
        self._corner = QPointF()  # of the top left cell
        self._scene, self._blank = QGraphicsScene(self), QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        size = grid.width * grid.height
        self._spare = [self._new_item() for _ in range(size)]
        self._blocks = [self._new_item() for _ in range(size)]
        self._shown = bytes(size)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def fit(self, room: QRect) -> QRect:
        """Take the middle of the room, as large as fits, and return the well's bounds with that room."""
        density, rim, glow = self.devicePixelRatioF(), look.px(RIM), look.px(GLOW)
        rows = self.rows
        cell = min((room.width() - 2 * rim) / self.grid.width, (room.height() - 2 * rim) / rows)
        pixels = max(8, int(cell * density))
        if (pixels, density, look.theme) != (self.sprites.pixels, self.sprites.density, self.sprites.theme):
            self.sprites = Sprites(pixels, density, look.theme)
        sides = (math.ceil(self.sprites.cell * cells) + 2 * rim for cells in (self.grid.width, rows))
        well = QRect(QPoint(), QSize(*sides))
        well.moveCenter(room.center())
        self.setGeometry(well.adjusted(-glow, -glow, glow, glow))
        self.setSceneRect(QRectF(self.rect()))
        self._corner = QPointF(1, 1) * round((rim + glow) * density) / density
        self._corner += QPointF(0, round(self._above * pixels) / density)
        self._paint_background()
        for item in self._blocks:
            item.hide()
        self._shown = bytes(len(self._blocks))
        return well

    def conceal(self, hidden: bool) -> None:
        self.setScene(self._blank if hidden else self._scene)

    def flush(self) -> None:
        """Pass the scene's changes on to the view now.

        A pressed button repaints the window at once, and the scene would then forget the areas that its items
        have left.
        """
        QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)

    def show_board(self, board: Board) -> None:
        if board.cells == self._shown:
            return
        width = board.width
        for at, (old, code) in enumerate(zip(self._shown, board.cells, strict=True)):
            if old != code:
                if code:
                    self._set(
                        self._blocks[at], self.sprites(self.tile, code), at % width, at // width, Layer.BLOCKS
                    )
                else:
                    self._blocks[at].hide()
        self._shown = board.cells

    def block_item(self, x: int, y: int) -> Item:
        return self._blocks[y * self.grid.width + x]

    def point(self, x: float, y: float) -> QPointF:
        """Return the top left corner of a cell."""
        cell = self.sprites.cell
        return QPointF(self._corner.x() + x * cell, self._corner.y() + (self.grid.height - 1 - y) * cell)

    def position_in_cells(self, point: QPointF) -> QPointF:
        """Convert a point of the view to cells, counted from the floor's left end."""
        offset = (point - self._corner) / self.sprites.cell
        return QPointF(offset.x(), self.grid.height - offset.y())

    def put(self, sprite: Sprite, x: float, y: float, layer: Layer) -> Item:
        """Show a sprite on a borrowed item, until it is given back."""
        item = self._spare.pop() if self._spare else self._new_item()
        item.setOpacity(1)
        item.setScale(1)
        self._set(item, sprite, x, y, layer)
        return item

    def put_marks(self, marks: Iterable[Mark], layer: Layer) -> list[Item]:
        return [self.put(self.sprites(*key), x, y, layer) for x, y, key in marks]

    def give_back(self, items: Iterable[Item]) -> None:
        for item in items:
            item.hide()
            self._spare.append(item)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.drawPixmap(0, 0, self.backgroundBrush().texture())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._paint_background()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _set(self, item: Item, sprite: Sprite, x: float, y: float, layer: Layer) -> None:
        cell, corner = self.sprites.cell, self._corner
        item.setPixmap(sprite.pixmap)
        item.setPos(
            corner.x() + x * cell - sprite.left, corner.y() + (self.grid.height - 1 - y) * cell - sprite.top
        )
        item.setZValue(layer)
        item.show()

    def _new_item(self) -> Item:
        item = Item()
        item.setShapeMode(Item.ShapeMode.BoundingRectShape)
        item.hide()
        self._scene.addItem(item)
        return item

    def _paint_background(self) -> None:
        rim, edge = look.px(RIM), self.scenery.edge(look.theme)
        theme, cell, density = look.theme, self.sprites.cell, self.sprites.density
        background = QPixmap((self.size() + QSize(1, 1)) * density)
        background.setDevicePixelRatio(density)
        background.fill(theme.ground)
        cells = QRectF(self._corner.x(), self._corner.y(), cell * self.grid.width, cell * self.grid.height)
        well, radius = inset(cells, -rim), look.px(12)
        with QPainter(background) as painter:
            if self.isVisible():  # a board that is only filmed has a plain ground
                painter.drawPixmap(
                    -self.mapTo(self.window(), QPoint()), backdrop.pixmap(self.window().size(), density)
                )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not theme.plain:
                halo(painter, well, radius, edge, look.px(16), 0.3)
            rounded(painter, well, radius, theme.well)
            outline(painter, well, radius, edge, max(1, look.px(1.6)))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.dim, 0.25))
            dot, xs, ys = max(0.8, cell * 0.024), range(1, self.grid.width), range(self.grid.height - 1)
            if look.grid == "dots":
                for x, y in itertools.product(xs, ys):
                    painter.drawEllipse(self.point(x, y), dot, dot)
            elif look.grid == "lines":
                for x in xs:
                    painter.drawRect(QRectF(self.point(x, 0).x(), cells.top(), 1, cells.height()))
                for y in ys:
                    painter.drawRect(QRectF(cells.left(), self.point(0, y).y(), cells.width(), 1))
        # Qt keeps it, so that it is freed with the widget. Python would wait for its next full collection.
        self.setBackgroundBrush(background)
