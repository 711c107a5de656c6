"""A figure in a result counts up to its value."""

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation

from chromafall_app.audio.cue import requests
from chromafall_app.i18n.formats import number
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.text import LEFT, Label

TICKS = 12


class CountingLabel(Label):
    """Only its painting counts up. Its text is the whole figure from the start, as a screen reader needs."""

    def __init__(self, role: str, align: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__(role=role, align=align)
        self._value = 0
        self._count = QVariantAnimation(self, startValue=0, endValue=TICKS)
        self._count.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._count.valueChanged.connect(self._tick)

    def count_to(self, value: int, ms: int, text: str = "") -> "CountingLabel":
        """`text` is how the value is written in the end, if not as a plain number."""
        self._value = value
        self.setText(text or number(value))
        if value > TICKS and not look.reduced_motion:
            self._count.setDuration(ms)
            self._count.start()
        return self

    def painted_text(self, text: str) -> str:
        running = (
            self._count.state() == QVariantAnimation.State.Running and self._count.currentValue() < TICKS
        )
        return number(self._value * self._count.currentValue() // TICKS) if running else text

    def _tick(self, tick: int) -> None:
        requests.cue.emit("count")
        self.update()
