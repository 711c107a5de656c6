"""One screen fades into the next."""

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

DURATION = 130


class Transition(QWidget):
    """This picture of the old screen fades away over the new one, which already takes keys and clicks."""

    def __init__(self, window: QWidget) -> None:
        """Take the picture. The fade begins at `start`, once the new screen is there."""
        super().__init__(window, visible=False)
        self._old = window.grab()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(window.rect())
        self._fade = QVariantAnimation(self, startValue=0.8, endValue=0.0, duration=DURATION)
        self._fade.valueChanged.connect(lambda: self.update())
        self._fade.finished.connect(self._finish)

    def start(self) -> None:
        self._fade.start()
        self.raise_()
        self.show()

    def _finish(self) -> None:
        self._old = QPixmap()  # now, since Python frees this object only at its next full collection
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._fade.currentValue())
            painter.drawPixmap(0, 0, self._old)
