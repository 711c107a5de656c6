"""A falling piece is drawn with its ghost, and with a trail when it is dropped."""

from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from chromafall.events import Event, LevelUp
from chromafall.games.cells import colour_of
from chromafall.games.falling.events import Dropped, Locked
from chromafall.games.falling.view import FallingView
from chromafall_app.gameview.board_view import Layer
from chromafall_app.gameview.renderer import Renderer
from chromafall_app.themes.theme import Theme, faded
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import at, rounded
from chromafall_app.ui.tiles.sprites import Art, SpriteKey

V = TypeVar("V", bound=FallingView)


class FallingRenderer(Renderer[V]):
    """This renderer draws what all falling games share: the piece, its ghost and the danger zone."""

    def show_event(self, event: Event) -> None:
        match event:
            case Dropped(rows=rows) if rows > 2 and self.effects.flashes.allow(event.time, decorative=True):
                tops = {x: (x, y, (art.trail, colour_of(code))) for x, y, code in sorted(event.blocks)}
                self.effects.fade(list(tops.values()), Layer.UNDER, event.time, 180)
            case Locked() if self.effects.flashes.allow(event.time, decorative=True):
                self.effects.fade(
                    [(x, y, (art.sheen,)) for x, y, _ in event.blocks], Layer.MARKS, event.time, 140
                )
            case LevelUp():
                text, grid = self.tr("Level {0}").format(event.level), self.board.grid
                self.effects.say(
                    text, (grid.width - 1) / 2, grid.height * 0.66, event.time + 80, 0.05, look.theme.accent
                )

    def show_view(self, view: V) -> None:
        super().show_view(view)
        piece, grid = view.piece, self.board.grid
        ghost = view.ghost if self.ghosts else ()
        self.mark("ghost", Layer.GHOST, [(x, y, (art.ghost, code)) for x, y, code in ghost])
        self.mark("glow", Layer.GHOST, [(x, y, (art.glow, colour_of(code))) for x, y, code in piece])
        self.mark(
            "piece",
            Layer.PIECE,
            [(x, y, (self.board.tile, self.piece_code(view, code))) for x, y, code in piece],
        )
        self.mark("danger", Layer.UNDER, [(0, grid.height - 1, self.danger())] if view.danger else [])

    def sprite_keys(self) -> Iterator[SpriteKey]:
        yield from super().sprite_keys()
        yield from [self.danger(), (art.sheen,)]
        yield from (
            (picture, colour) for picture in (art.glow, art.trail, art.ghost) for colour in range(1, 7)
        )

    def piece_code(self, view: V, code: int) -> int:
        return code

    def danger(self) -> SpriteKey:
        """Return the sprite that warns of a high stack."""
        raise NotImplementedError


def danger(columns: int, rows: int) -> Art:
    """Mark the top of the well, once the stack reaches it, with a tint, a dashed line and two signs."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        size = cell.width()
        zone = QRectF(cell.x(), cell.y(), columns * size, rows * size)
        tint = QLinearGradient(zone.topLeft(), zone.bottomLeft())
        tint.setColorAt(0, faded(theme.warning, 0.34))
        tint.setColorAt(1, faded(theme.warning, 0.04))
        rounded(painter, zone, size * 0.16, tint)
        painter.setPen(
            QPen(QColor(theme.warning), max(1.5, size * 0.045), Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap)
        )
        painter.drawLine(zone.bottomLeft(), zone.bottomRight())
        for x in (0.5, columns - 0.5):
            draw_glyph(painter, "warning", at(cell, x, 0.5), size * 0.3, theme.warning)

    return Art(paint, right=columns - 1, bottom=rows - 0.9)
