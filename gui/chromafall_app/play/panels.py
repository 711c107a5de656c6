"""Panels that any game's HUD can use."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QKeySequence, QPainter

from chromafall_app.games.presenter import Hud
from chromafall_app.play.controls import Binding
from chromafall_app.themes.look import look
from chromafall_app.themes.stylesheet import SMALLEST_TEXT
from chromafall_app.tiles.glyphs import draw_glyph
from chromafall_app.widgets.boxes import Panel, row
from chromafall_app.widgets.buttons import PaintedButton
from chromafall_app.widgets.meter import Meter
from chromafall_app.widgets.text import CENTRE, Label, caption, number

ARROWS = {Qt.Key.Key_Left: "left", Qt.Key.Key_Right: "right", Qt.Key.Key_Up: "up", Qt.Key.Key_Down: "down"}
KEYS_WIDTH = 72


class ScorePanel(Panel):
    def __init__(self, best: int) -> None:
        super().__init__(gap=2)
        self._best = best
        self.score, self.note = Label(role="huge"), Label()
        self.level, self.meter = Label(role="strong"), Meter(self.tr("Progress to the next level"))
        self.box.add(caption(self.tr("Score")), self.score, self.note, 16, self.level, 6, self.meter, 4)

    def show_score(self, score: int) -> None:
        self.score.setText(number(score))
        if not self._best:
            self.note.setText(self.tr("No best yet"))
        elif score > self._best:
            self.note.setText(self.tr("New best!"))
        else:
            self.note.setText(self.tr("Best {0}").format(number(self._best)))


class KeyCap(PaintedButton):
    """Shows an action's key, and works like it when clicked or held."""

    def __init__(self, binding: Binding, hud: Hud[Any], width: int) -> None:
        super().__init__(binding.name, width, 26)
        self.action, self._key = binding.action, binding.keys[0]
        self.pressed.connect(lambda: hud.pressed.emit(binding.action))
        self.released.connect(lambda: hud.released.emit(binding.action))

    def paint_face(self, painter: QPainter) -> None:
        if self._key in ARROWS:
            draw_glyph(
                painter, ARROWS[self._key], QRectF(self.rect()).center(), look.px(6.5), look.theme.text
            )
            return
        font = self.font()
        font.setPixelSize(max(SMALLEST_TEXT, look.px(13)))
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor(look.theme.text))
        painter.drawText(
            self.rect(), CENTRE, QKeySequence(self._key).toString(QKeySequence.SequenceFormat.NativeText)
        )


class ControlsPanel(Panel):
    def __init__(self, hud: Hud[Any], lines: Sequence[tuple[str, Sequence[Binding]]]) -> None:
        super().__init__(gap=8)
        self.box.add(caption(self.tr("Controls")), 2)
        for name, bindings in lines:
            width = (KEYS_WIDTH + 4) // len(bindings) - 4
            keys = row(*(KeyCap(binding, hud, width) for binding in bindings), gap=4)
            self.box.add(row(keys, gap=12).add(Label(name), share=1))
