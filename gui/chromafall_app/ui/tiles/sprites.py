"""A sprite is a pixmap that is painted once for one size of cell, pixel for pixel, glow included."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from chromafall_app.themes.theme import Theme


class Art(NamedTuple):
    """Art says how to paint a sprite, and how many cells it reaches past its own on each side.

    It is painted by `paint(painter, cell, theme)`.
    """

    paint: Callable[[QPainter, QRectF, Theme], None]
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    @classmethod
    def around(cls, paint: Callable[[QPainter, QRectF, Theme], None], reach: float) -> "Art":
        return cls(paint, reach, reach, reach, reach)


SpriteKey = tuple[Callable[..., Art], *tuple[Hashable, ...]]  # a sprite: its art, then the values for that
Mark = tuple[float, float, SpriteKey]  # a sprite at x and y, in cells


class Sprite(NamedTuple):
    """A sprite is painted art, with the offset at which it is drawn from its cell."""

    pixmap: QPixmap
    left: float  # how far it reaches past its cell, in the window's units
    top: float


class Sprites:
    """This cache paints and keeps the sprites for one cell size, screen density and theme."""

    def __init__(self, pixels: int, density: float, theme: Theme) -> None:
        self.pixels = pixels  # a cell's side on the screen itself
        self.density = density
        self.theme = theme
        self.cell = pixels / density
        self._made: dict[tuple[Hashable, ...], Sprite] = {}

    def __call__(self, art: Callable[..., Art], *values: Hashable) -> Sprite:
        """Return the sprite of `art(*values)`, and keep it for the next time."""
        key = (art, *values)
        if key not in self._made:
            self._made[key] = self.make(art(*values))
        return self._made[key]

    def clear(self) -> None:
        """Free the pixmaps now. A closed screen's Python objects last until the next full collection."""
        self._made.clear()

    def make(self, art: Art) -> Sprite:
        left, top, right, bottom = (math.ceil(reach * self.pixels) for reach in art[1:])
        pixmap = QPixmap(left + self.pixels + right, top + self.pixels + bottom)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.paint(painter, QRectF(left, top, self.pixels, self.pixels), self.theme)
        pixmap.setDevicePixelRatio(self.density)
        return Sprite(pixmap, left / self.density, top / self.density)
