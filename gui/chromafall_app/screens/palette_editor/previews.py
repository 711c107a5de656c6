"""The previews show one board in a theme, as people with different colour vision see it."""

from functools import cache, lru_cache

import msgspec
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall.board import Block
from chromafall.bots import autoplay
from chromafall.session import Session
from chromafall_app.games.parts import GameParts
from chromafall_app.games.registry import all_parts
from chromafall_app.palettes.vision import seen_as
from chromafall_app.themes.theme import Theme
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.painter import outline, paint_block, rounded
from chromafall_app.ui.widgets.text import CENTRE, draw_line

ROWS = ("263451", "415162", "356324", "6241.5", "13....")  # from the floor; every colour touches every other
SAMPLE = [Block(x, y, int(code)) for y, row in enumerate(ROWS) for x, code in enumerate(row) if code != "."]
_seen_as = lru_cache(512)(seen_as)


@cache
def _played() -> tuple[GameParts, list[Block]]:
    """Return the first game, and its board after some careless play."""
    parts = next(iter(all_parts().values()))
    session = Session(parts.spec, 4, parts.untimed_options)
    while len(blocks := [*session.match.view().board.blocks()]) < 36 and not session.over:
        autoplay(session, "random", session.match.moves + 1)
    return parts, [block for block in blocks if block.y < 5]


class VisionPreview(QWidget):
    """A preview paints a board in a theme's colours, as one kind of vision sees them."""

    def __init__(self, vision: str, name: str, *, real: bool = False) -> None:
        """With `real`, the board is from a game and has that game's tiles."""
        super().__init__()
        self._vision, self._name, self.theme = vision, name, look.theme
        self._parts = _played()[0] if real else None
        self._blocks = _played()[1] if real else SAMPLE
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_theme(self, theme: Theme, severity: float = 1) -> None:
        def seen(colour: str) -> str:
            return _seen_as(colour, self._vision, severity)

        colours = tuple(map(seen, theme.colours))
        glyph = seen(theme.glyph) if theme.glyph else None
        self.theme = msgspec.structs.replace(theme, colours=colours, glyph=glyph, well=seen(theme.well))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(100), look.lines(260 if self._parts else 150))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, theme, foot = QRectF(self.rect()), self.theme, look.lines(30)
        across, down = (max(block[axis] for block in self._blocks) + 1 for axis in (0, 1))
        cell = int(min((box.width() - 16) / across, (box.height() - foot - 10) / down))
        left = round(box.center().x() - across * cell / 2)
        floor = round((box.height() - foot + down * cell) / 2 + 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded(painter, box, look.px(12), theme.well)
            outline(painter, box, look.px(12), look.theme.line, 1)
            for x, y, code in self._blocks:
                place = QRectF(left + x * cell, floor - (y + 1) * cell, cell, cell)
                if self._parts:
                    self._parts.tile(code).paint(painter, place, theme)
                else:
                    paint_block(painter, place, code, theme)
            words = QRectF(4, box.bottom() - foot, box.width() - 8, foot)
            draw_line(painter, words, self._name, look.font(13), theme.text, weight=600, align=CENTRE)
