"""A short shower of glyphs celebrates a new record."""

import random

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.ui.easing import decelerate
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import legible

DURATION = 2200
PIECES = 70


class Confetti(QWidget):
    """This widget throws glyphs over its parent, lets clicks through, and deletes itself at the end."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        self._throws = [
            (random.uniform(-0.55, 0.55), random.uniform(0.9, 2.4), random.uniform(-9, 9))
            for _ in range(PIECES)
        ]
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=DURATION)
        self._flight.valueChanged.connect(lambda: self.update())
        self._flight.finished.connect(self.deleteLater)
        self._flight.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        done = self._flight.currentValue()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 4 * (1 - done)))
            for index, (across, up, spin) in enumerate(self._throws):
                x, y = 0.5 + across * decelerate(done), 0.34 - up * 0.6 * done + 1.9 * done**2
                painter.save()
                painter.translate(x * self.width(), y * self.height())
                painter.rotate(spin * 60 * done)
                draw_glyph(
                    painter,
                    look.theme.glyphs[index % 6],
                    QPointF(),
                    look.px(7 + index % 5),
                    legible(look.theme, index % 6 + 1),
                )
                painter.restore()
