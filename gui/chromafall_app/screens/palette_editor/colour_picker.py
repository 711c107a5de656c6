"""The colour picker edits one colour, its name and its glyph, and shows which colours are too near."""

import colorsys
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QLineEdit, QWidget

from chromafall_app.audio.speech import announce
from chromafall_app.i18n.block_names import colour_name, translated
from chromafall_app.palettes import search, vision
from chromafall_app.palettes.draft import Draft
from chromafall_app.storage.own_themes import LONGEST_COLOUR_NAME, ROLES
from chromafall_app.themes.theme import GLYPH_SIGNS, Glyph
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.painter import paint_block
from chromafall_app.ui.widgets.boxes import row
from chromafall_app.ui.widgets.buttons import Button, Picker, Slider
from chromafall_app.ui.widgets.overlay import Dialog
from chromafall_app.ui.widgets.text import Label, Paragraph

ACROSS, DOWN = 90, 40  # samples of hue and of lightness


class ColourField(QWidget):
    """The field has every hue across and every lightness up, and is hatched where a colour would not do."""

    pointed = Signal(int, int)  # a hue and a lightness

    def __init__(self) -> None:
        super().__init__()
        self.spot = QPointF()
        self.too_near = np.zeros((DOWN, ACROSS), bool)
        self._image = QImage()
        self.setMinimumHeight(look.px(170))
        self.setCursor(Qt.CursorShape.CrossCursor)

    def fill(self, saturation: float, others: list[str], made_for: vision.Vision) -> None:
        places = (((x + 0.5) / ACROSS, 1 - (y + 0.5) / DOWN) for y in range(DOWN) for x in range(ACROSS))
        rgb = 255 * np.array([colorsys.hls_to_rgb(hue, light, saturation) for hue, light in places])
        self._image = QImage(
            rgb.astype(np.uint8).tobytes(), ACROSS, DOWN, 3 * ACROSS, QImage.Format.Format_RGB888
        ).copy()
        if others:
            distances = vision.apart(vision.labs(rgb, made_for), vision.labs(vision.rgb_of(others), made_for))
            self.too_near = (distances.min((0, 2)) < search.ENOUGH_DISTANCE).reshape(DOWN, ACROSS)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height, hatched = self.width(), self.height(), QRegion()
        for y, line in enumerate(self.too_near):
            top = y * height // DOWN
            for start, end in (
                np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2).tolist()
            ):
                left = start * width // ACROSS
                hatched += QRegion(left, top, end * width // ACROSS - left, (y + 1) * height // DOWN - top)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(self.rect(), self._image)
            painter.setClipRegion(hatched)
            painter.fillRect(self.rect(), QColor(64, 64, 64, 150))
            painter.fillRect(self.rect(), QBrush(QColor("black"), Qt.BrushStyle.BDiagPattern))
            painter.setClipping(False)
            for ink, thickness in ("black", 5), ("white", 2):
                painter.setPen(QPen(QColor(ink), look.px(thickness)))
                painter.drawEllipse(
                    QPointF(self.spot.x() * width, self.spot.y() * height), look.px(8), look.px(8)
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        self.pointed.emit(round(360 * at.x() / self.width()), round(100 - 100 * at.y() / self.height()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class SixTiles(QWidget):
    """This row shows a draft's six tiles as they now are."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def minimumSizeHint(self) -> QSize:
        return QSize(6 * look.px(34), look.px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, cell = self._draft.palette.theme(), look.px(34)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(6):
                paint_block(
                    painter, QRectF(self.width() - (6 - index) * cell, 0, cell, cell), index + 1, theme
                )


class ColourPicker(Dialog):
    """Each change applies at once, and all of them are undone as one."""

    def __init__(
        self, screen: QWidget, draft: Draft, key: str, title: str, changed: Callable[[], None]
    ) -> None:
        """`key` is the palette's field: a role, the ground or the glyphs' ink."""
        super().__init__(screen, 560)
        self._draft, self._key, self._changed = draft, key, changed
        self._index = ROLES.index(key) if key in ROLES else None
        colours = draft.palette.colours
        self._others = [] if self._index is None else [each for each in range(6) if each != self._index]
        self._other_colours = [colours[each] for each in self._others]
        hue, light, saturation = colorsys.rgb_to_hls(
            *vision.rgb_of([getattr(draft.palette, key) or "#FFFFFF"])[0] / 255
        )
        self.hue = Slider(self.tr("Hue"), 0, 360, 4, round(360 * hue))
        self.light = Slider(self.tr("Lightness"), 0, 100, 2, round(100 * light))
        self.saturation = Slider(self.tr("Saturation"), 0, 100, 5, round(100 * saturation))
        self.field, self.verdict, self._tiles = ColourField(), Paragraph(role="strong"), SixTiles(draft)
        self.title = Label(title, "title")
        self.field.pointed.connect(self._point)
        self.saturation.valueChanged.connect(self._fill)
        sliders = []
        for slider in self.hue, self.light, self.saturation:
            slider.valueChanged.connect(self._slide)
            sliders.append(row().add(Label(slider.accessibleName(), "strong"), share=2).add(slider, share=5))
        about = Paragraph(self.tr("Hatched colours are too near one of the other five."), "small")
        own = (
            [] if self._index is None else [about, self.verdict, *sliders, self._name_and_glyph(self._index)]
        )
        draft.end_gesture()
        self._fill()
        self._show()
        heading = row().add(self.title, share=1).add(self._tiles)
        self.open(heading, self.field, *(own or sliders), Button(self.tr("Done"), self.dismiss))
        self.hue.setFocus()

    def dismiss(self) -> None:
        self._draft.end_gesture()
        super().dismiss()

    def _name_and_glyph(self, index: int) -> QWidget:
        palette, holder = self._draft.palette, QWidget()
        self.name = QLineEdit(palette.names[index], maxLength=LONGEST_COLOUR_NAME)
        self.name.setPlaceholderText(self.tr("Your name for it"))
        self.name.setAccessibleName(self.tr("Your name for it"))
        self.name.textEdited.connect(lambda text: self._rename(index, text))
        labels = {glyph: f"{sign} {translated(glyph)}" for glyph, sign in GLYPH_SIGNS.items()}
        self.glyph = Picker(
            self.tr("Glyph"), labels, palette.glyphs[index], lambda glyph: self._set_glyph(index, glyph)
        )
        holder.setLayout(row(self.name, self.glyph, even=True))
        return holder

    def _rename(self, index: int, text: str) -> None:
        names = self._draft.palette.names
        self._change(names=(*names[:index], text, *names[index + 1 :]))

    def _set_glyph(self, index: int, glyph: Glyph) -> None:
        """A colour that has this glyph already takes the other in exchange."""
        glyphs = self._draft.palette.glyphs
        swaps = {glyph: glyphs[index], glyphs[index]: glyph}
        self._change(glyphs=tuple(swaps.get(each, each) for each in glyphs))

    def _point(self, hue: int, light: int) -> None:
        self.hue.setValue(hue)
        self.light.setValue(light)

    def _fill(self) -> None:
        self.field.fill(
            self.saturation.value() / 100, self._other_colours, vision.made_for(self._draft.palette)
        )

    def _slide(self) -> None:
        rgb = colorsys.hls_to_rgb(
            self.hue.value() / 360, self.light.value() / 100, self.saturation.value() / 100
        )
        self._change(**{self._key: vision.hex_of(255 * np.array([rgb]))[0]})
        announce(self, self.verdict.text())

    def _change(self, **values: object) -> None:
        self._draft.change("picking", **values)
        self._changed()
        self._show()

    def _show(self) -> None:
        palette = self._draft.palette
        self.field.spot = QPointF(self.hue.value() / 360, 1 - self.light.value() / 100)
        self.field.update()
        self._tiles.update()
        if self._index is not None:
            name = colour_name(self._index + 1, palette.theme())
            self.title.setText(name[0].upper() + name[1:])
            seen = vision.labs(vision.rgb_of(palette.colours), vision.made_for(palette))
            distances = vision.apart(seen, seen).min(0)[self._index]
            nearest = min(self._others, key=lambda each: distances[each])
            far = distances[nearest] >= search.ENOUGH_DISTANCE
            words = self.tr("Far enough: {0} from {1}") if far else self.tr("Too near: {0} from {1}")
            self.verdict.setText(
                words.format(int(distances[nearest]), colour_name(nearest + 1, palette.theme()))
            )
