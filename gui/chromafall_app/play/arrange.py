"""Where the board and the panels go, in a window of any size."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from chromafall_app.themes.look import look

MARGIN = 24
SIDE = 228
GUTTER = 26
GAP = 16
PANELS_TOP = 104


def room_for_board(window: QRect) -> QRect:
    across, down = look.px(SIDE + GUTTER + GAP), look.px(MARGIN)
    return window.adjusted(across, down, -across, -down)


def side_rooms(window: QRect, well: QRect) -> tuple[QRect, QRect]:
    side, gutter = look.px(SIDE), look.px(GUTTER)
    top = max(well.top(), look.px(PANELS_TOP))
    height = window.height() - look.px(MARGIN) - top
    return QRect(well.left() - gutter - side, top, side, height), QRect(
        well.right() + 1 + gutter, top, side, height
    )


def stack(panels: Sequence[QWidget], room: QRect, spare: Sequence[QWidget], highest: int) -> None:
    """Put panels under each other. If they are too tall they start higher, and then spare ones fold away."""
    gap = look.px(GAP)
    heights = {panel: _height(panel, room.width()) for panel in panels}

    def needed() -> int:
        return sum(heights.values()) + gap * (len(heights) - 1)

    for panel in spare:
        if panel in heights and needed() > room.bottom() + 1 - highest:
            del heights[panel]
    y = max(highest, min(room.top(), room.bottom() + 1 - needed()))
    for panel in panels:
        panel.setVisible(panel in heights)
        if panel in heights:
            panel.setGeometry(room.left(), y, room.width(), heights[panel])
            y += heights[panel] + gap


def _height(panel: QWidget, width: int) -> int:
    panel.ensurePolished()
    return panel.heightForWidth(width) if panel.hasHeightForWidth() else panel.sizeHint().height()
