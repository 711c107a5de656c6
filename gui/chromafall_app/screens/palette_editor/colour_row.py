"""Each colour of a palette has a row in which it can be picked, typed or locked."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLineEdit, QWidget

from chromafall_app.ui.look import FINGER, look
from chromafall_app.ui.tiles.painter import inset, outline, rounded
from chromafall_app.ui.widgets.boxes import row
from chromafall_app.ui.widgets.buttons import Button, Picker
from chromafall_app.ui.widgets.text import Label

MAX_LISTED = 256


def typed_colour(text: str) -> str | None:
    text = text.strip()
    colour = QColor.fromString(f"#{text}" if re.fullmatch("[0-9a-fA-F]{3}|[0-9a-fA-F]{6}", text) else text)
    return colour.name().upper() if colour.isValid() and colour.alpha() == 255 else None


def _square(button: Button) -> QSize:
    return QSize(max(FINGER, look.px(46)), Button.sizeHint(button).height())


class Swatch(Button):
    """A swatch is a square button that shows a colour."""

    colour: str | None = None

    def sizeHint(self) -> QSize:
        return _square(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = inset(QRectF(self.rect()), look.px(6))
            rounded(painter, box, look.px(6), self.colour or look.theme.panel)
            outline(painter, box, look.px(6), look.theme.dim, 1)


class ImportedColours(Picker):
    """This drop-down list offers the colours of an imported file."""

    def sizeHint(self) -> QSize:
        return _square(self)

    def icon_of(self, value: str) -> QIcon:
        pixmap = QPixmap(32, 32)
        pixmap.fill(value or look.theme.raised)
        return QIcon(pixmap)

    def show_value(self, value: object) -> None:
        super().show_value("")

    def rename(self, name: str) -> None:
        self._name = name
        self.show_value("")


class ColourRow(QWidget):
    """A colour row edits one colour through the picker, a text box or the imported colours."""

    refused = Signal(str)
    picking = Signal()

    def __init__(
        self,
        name: str,
        change: Callable[[str | None], None],
        imported: Sequence[str],
        last: QWidget,
        *,
        automatic: str = "",
    ) -> None:
        """If `automatic` is given, the colour may be left empty, and that text then stands in for it."""
        super().__init__()
        self._change, self._automatic = change, automatic
        self.swatch = Swatch("", self.picking.emit, "chip")
        self.text = QLineEdit(placeholderText=automatic, maxLength=30)
        self.text.setMinimumWidth(look.font(15) * 6 + look.px(12))
        self.text.textEdited.connect(self._typed)
        self.text.editingFinished.connect(self._finished)
        self._before: str | None = None  # the colour before the typing began
        self.label = label = Label(name, "strong")
        label.setMinimumWidth(look.font(15) * 5)
        line = row(gap=6).add(label, share=3).add(self.swatch).add(self.text, share=4)
        self._listed: ImportedColours | None = None
        if imported:
            self._listed = ImportedColours(
                "",
                {"": "", **{c: c for c in imported[:MAX_LISTED]}},
                "",
                lambda colour: change(colour) if colour else None,
            )
            line.add(self._listed)
        self.setLayout(line.add(last, share=4))
        self.show_name(name)

    def show_name(self, name: str) -> None:
        self.label.setText(name)
        self.swatch.setAccessibleName(self.tr("Pick {0}").format(name))
        self.text.setAccessibleName(name)
        if self._listed:
            self._listed.rename(self.tr("{0}, from the file").format(name))

    def show_colour(self, colour: str | None) -> None:
        self.swatch.colour = colour
        self.swatch.update()
        if typed_colour(self.text.text()) != colour:
            self.text.setText(colour or "")

    def _finished(self) -> None:
        """Put the old colour back if the final text is no colour, since a part of it may have been one."""
        text, before = self.text.text().strip(), self._before
        self._before = None
        if before is not None and not typed_colour(text) and (text or not self._automatic):
            self._change(before or None)
            self.refused.emit(text)
        self.text.setText(self.swatch.colour or "")

    def _typed(self, text: str) -> None:
        if self._before is None:
            self._before = self.swatch.colour or ""
        if (colour := typed_colour(text)) or (self._automatic and not text.strip()):
            self._change(colour)
