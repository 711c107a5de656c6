"""The theme and scale in force. Sizes in the app are for a 1280 × 800 window, and go through `px`."""

from PySide6.QtCore import QObject, Signal

from chromafall_app.themes.theme import built_in


class Look(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = built_in("default")
        self.scale = 1.0

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def fit(self, width: int, height: int) -> None:
        # In steps, so that dragging the window's edge restyles only now and then.
        scale = max(0.8, int(min(width / 1280, height / 800) * 20) / 20)
        if scale != self.scale:
            self.scale = scale
            self.changed.emit()


look = Look()
