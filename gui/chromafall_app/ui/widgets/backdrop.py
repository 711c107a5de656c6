"""The backdrop lies behind everything in the window. Each game has a scenery of its own for it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from chromafall_app.background import in_background
from chromafall_app.themes.theme import Theme, contrast, faded, mixed, standing_out
from chromafall_app.ui.look import look

READABLE = 5.2  # the contrast that any ink keeps on a tint, with room for tints that overlap
HUE_STEP = 14  # degrees a level


class Scenery(NamedTuple):
    """A scenery paints a game's place, and has the colour of its well's edge."""

    paint: Callable[[QPainter, QRectF, "Tints"], None]
    colour: str

    def edge(self, theme: Theme) -> str:
        return theme.line if theme.plain else standing_out(self.colour, theme.ground, theme.text, 3)


class Tints(NamedTuple):
    """These are a scenery's colours at one level, never so strong that text on them is hard to read."""

    theme: Theme
    level: int = 1

    def hue(self, colour: str) -> str:
        turned = QColor(colour)
        sway = abs((self.level + 2) % 12 - 6) - 3  # to and fro, so that a place keeps its look
        turned.setHsv((turned.hsvHue() - HUE_STEP * sway) % 360, turned.hsvSaturation(), turned.value())
        return turned.name()

    def __call__(self, colour: str, share: float, opacity: float = 1) -> QColor:
        theme, colour = self.theme, self.hue(colour)
        shades = (mixed(theme.ground, colour, share * step / 8) for step in range(8, 0, -1))
        inks = theme.dim, theme.accent, theme.warning
        return faded(
            next(
                (shade for shade in shades if min(contrast(ink, shade) for ink in inks) >= READABLE),
                theme.ground,
            ),
            opacity,
        )


def paint_glow(painter: QPainter, box: QRectF, x: float, y: float, radius: float, colour: QColor) -> None:
    """Paint a soft light. Its centre and radius are shares of the box."""
    glow = QRadialGradient(QPointF(x, y), radius)
    glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    glow.setColorAt(0, colour)
    glow.setColorAt(1, faded(colour.name(), 0))
    painter.fillRect(box, glow)


def paint_backdrop(painter: QPainter, size: QSize, scenery: Scenery | None = None, level: int = 1) -> None:
    theme, box = look.theme, QRectF(0, 0, size.width() + 1, size.height() + 1)
    painter.fillRect(box, QColor(theme.ground))
    if scenery and not theme.plain and contrast(theme.dim, theme.ground) >= READABLE:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scenery.paint(painter, box, Tints(theme, level))
        painter.restore()
    elif not theme.plain:
        paint_glow(painter, box, 0.5, 1.12, 0.85, QColor(theme.haze))


class _Picture(NamedTuple):
    """This is all that decides how the backdrop looks."""

    size: QSize
    density: float
    theme: Theme
    scenery: Scenery | None
    level: int

    def paint(self) -> QImage:
        image = QImage(self.size * self.density, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.density)
        with QPainter(image) as painter:
            paint_backdrop(painter, self.size, self.scenery, self.level)
        return image


class _Backdrop(QObject):
    """The one `backdrop` object is painted once, and the window and its boards all copy from that."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.scenery: Scenery | None = None
        self.level = 1
        self._painted: tuple[_Picture, QPixmap] | None = None
        self._painting = False

    def show(self, scenery: Scenery | None, level: int = 1) -> None:
        if (scenery, level) != (self.scenery, self.level):
            self.scenery, self.level = scenery, level
            self.changed.emit()

    def follow_level(self, level: int) -> None:
        """Change to another level's colours once they have been painted in the background."""
        if level == self.level or self._painting or not self._painted:
            return
        before = self._painted[0]

        def take(image: QImage) -> None:
            self._painting = False
            if self._painted and self._painted[0] == before and self.scenery == before.scenery:
                self._painted = before._replace(level=level), QPixmap.fromImage(image)
                self.show(self.scenery, level)

        self._painting = True
        in_background(self, before._replace(level=level).paint, take)

    def pixmap(self, size: QSize, density: float) -> QPixmap:
        picture = _Picture(size, density, look.theme, self.scenery, self.level)
        if not (self._painted and self._painted[0] == picture):
            self._painted = picture, QPixmap.fromImage(picture.paint())
        return self._painted[1]


backdrop = _Backdrop()
