"""A falling piece is drawn with its ghost, and with a trail when it is dropped."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from chromafall.board import Block
from chromafall.events import Event, LevelUp
from chromafall.games.cells import colour_of
from chromafall.games.falling.events import Appeared, Dropped, Locked, Moved
from chromafall.games.falling.view import FallingView
from chromafall_app.gameview.board_view import BoardView, Layer
from chromafall_app.gameview.effects import Effect
from chromafall_app.gameview.renderer import Renderer
from chromafall_app.themes.theme import Theme, faded
from chromafall_app.ui.easing import decelerate
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import at, rounded
from chromafall_app.ui.tiles.sprites import Art, SpriteKey

GLIDE_TIME = 60
V = TypeVar("V", bound=FallingView)


class FallingRenderer(Renderer[V]):
    """This renderer draws what all falling games share: the piece, its ghost and the danger zone."""

    piece_marks: tuple[str, ...] = ("glow", "piece")
    give = 0.16  # how far a hard drop presses the stack down, in cells

    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self._piece: Sequence[Block] = ()  # as it was last shown
        self._moved_at: int | None = None  # since then
        self._glide: Effect | None = None
        self._move_ended_at: int | None = None

    def show_event(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Moved():
                self._moved_at = event.time
            case Dropped(rows=rows) if rows > 2:
                if look.lively:
                    tops = {x: (x, y, (art.trail, colour_of(code))) for x, y, code in sorted(event.blocks)}
                    effects.fade(list(tops.values()), Layer.UNDER, event.time, 220)
                effects.land(event.blocks, event.time, self.give * min(1, rows / 10))
            case Locked():
                self._piece = ()
                if effects.flashes.allow(event.time, decorative=True):
                    effects.fade(
                        [(x, y, (art.sheen,)) for x, y, _ in event.blocks], Layer.MARKS, event.time, 140
                    )
            case Appeared():
                self._piece, self._move_ended_at = (), event.time
            case LevelUp():
                self.celebrate(self.tr("Level {0}").format(event.level), "", event.time + 80, size=1)
            case _:
                super().show_event(event)

    def forget(self) -> None:
        super().forget()
        self._piece, self._moved_at, self._move_ended_at = (), None, None

    def _start_glide(self, piece: Sequence[Block], time: int) -> None:
        """Slide the piece into its new place. It is more than halfway there in its first frame."""
        steps = {(old.x - new.x, new.y - old.y) for old, new in zip(self._piece, piece, strict=False)}
        if len(steps) != 1 or self.effects.wordless or not look.lively:
            return
        behind = QPointF(*(max(-1, min(step, 1)) for step in steps.pop())) * self.board.sprites.cell * 0.45
        gliding = [(item, item.pos()) for name in self.piece_marks for item in self.items(name)]

        def draw(done: float) -> None:
            for item, rest in gliding:
                item.setPos(rest + behind * (1 - decelerate(done)))

        self._glide = self.effects.play(time, GLIDE_TIME, draw, [])

    def show_view(self, view: V) -> None:
        super().show_view(view)
        self.effects.stop(self._glide)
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
        self.show_piece(view)
        if self._moved_at is not None:
            self._start_glide(piece, self._moved_at)
        if self._move_ended_at is not None:
            self.end_chain(self._move_ended_at, view.board)
        self._piece, self._moved_at, self._move_ended_at = piece, None, None

    def show_piece(self, view: V) -> None:
        """Add any marks that move with the piece, and are named in `piece_marks`."""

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


def danger(columns: int, rows: int, indent: float = 0.5) -> Art:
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
        for x in (indent, columns - indent):
            draw_glyph(painter, "warning", at(cell, x, 0.5), size * 0.3, theme.warning)

    return Art(paint, right=columns - 1, bottom=rows - 0.9)
