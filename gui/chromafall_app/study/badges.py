"""A grade is shown as a small round badge, whose sign tells it apart without its colour."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall.review import Verdict
from chromafall_app.themes.theme import Theme
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import at
from chromafall_app.ui.tiles.sprites import Art
from chromafall_app.ui.widgets.text import CENTRE

BEST, GOOD, GREAT, MISSED, MISTAKE, BLUNDER = "star", "tick", "!", "?!", "?", "??"
VARIATION = "right"


def sign_of(verdict: Verdict | None) -> str:
    """Return a verdict's sign. A game that was lost anyway has none."""
    if verdict is None or verdict.reason.why == "lost_anyway":
        return ""
    if verdict.grade == "best":
        return GREAT if verdict.marks else BEST
    return {"mistake": MISTAKE, "blunder": BLUNDER}.get(verdict.grade, MISSED if verdict.marks else GOOD)


def paint_badge(painter: QPainter, centre: QPointF, radius: float, sign: str) -> None:
    """Paint a grade's sign, or any other short text."""
    if not sign:
        return
    theme = look.theme
    fill = (
        theme.warning
        if "?" in sign
        else {BEST: theme.accent, GREAT: theme.accent, GOOD: theme.dim}.get(sign, theme.text)
    )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.well), max(1, radius / 7)))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(centre, radius, radius)
    if sign in (BEST, GOOD, VARIATION):
        draw_glyph(painter, sign, centre, radius * 0.58, theme.ink_on(fill))
        return
    font = QFont()
    font.setPixelSize(max(1, round(radius * (1.35 if len(sign) == 1 else 1.1))))
    font.setWeight(QFont.Weight.ExtraBold)
    painter.setFont(font)
    painter.setPen(QColor(theme.ink_on(fill)))
    painter.drawText(
        QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius), CENTRE, sign
    )


def corner_badge(sign: str, x: float, y: float) -> Art:
    """Draw a badge at a point of its cell."""

    def paint(painter: QPainter, cell: QRectF, theme: Theme) -> None:
        least = 7.5 if sign.isdigit() else 10  # a chain has many figures, which must not hide its blocks
        paint_badge(
            painter, at(cell, x, y), min(cell.width() * 0.42, max(cell.width() * least / 40, least)), sign
        )

    return Art.around(paint, 0.6)


class Badge(QWidget):
    """This widget shows one badge, and takes no room without a sign."""

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.sign = ""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_sign(self, sign: str) -> None:
        self.sign = sign
        self.setVisible(bool(sign))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(look.lines(30, 0.6), look.lines(30, 0.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_badge(painter, QRectF(self.rect()).center(), self.width() / 2 - 1, self.sign)
