"""The theme and scale in force. Sizes in the app are for a 1280 × 800 window, and go through `px`."""

from PySide6.QtCore import QObject, Signal

from chromafall_app.themes.theme import built_in

FINGER = 44  # the smallest target, in real pixels


class Look(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = built_in("default")
        self.scale = 1.0
        self.portrait = False

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def fit(self, width: int, height: int) -> None:
        portrait = width < 800 or width < height
        usual = (500, 875) if portrait else (1280, 800)
        # In steps, so that dragging the window's edge restyles only now and then.
        scale = max(0.8, int(min(width / usual[0], height / usual[1]) * 20) / 20)
        if (scale, portrait) != (self.scale, self.portrait):
            self.scale, self.portrait = scale, portrait
            self.changed.emit()


look = Look()
