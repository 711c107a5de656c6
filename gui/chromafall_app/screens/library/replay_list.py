"""The browser's list paints a row for each replay, and lets the player select one or several."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from chromafall.board import Board
from chromafall_app.games.registry import all_parts
from chromafall_app.screens.library.listing import Listing, ModelIndex
from chromafall_app.storage.library import Entry
from chromafall_app.themes.theme import Theme, mixed
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.board_picture import paint_board, well_in
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import outline, rounded
from chromafall_app.ui.widgets.menu import ENTER, scroll_by_touch
from chromafall_app.ui.widgets.text import RIGHT, draw_line

ROW = 92


@lru_cache(64)
def _thumbnail(game: str, cells: bytes, side: int, density: float, theme: Theme) -> QPixmap:
    """Paint a board large and then shrink it, since a block of three pixels would be all edge."""
    parts, size = all_parts()[game], QSize(side * 3 // 4, side) * density
    board, large = Board(parts.spec.grid, cells), QPixmap(size * 4)
    large.fill(Qt.GlobalColor.transparent)
    with QPainter(large) as painter:
        paint_board(
            painter, well_in(QRectF(large.rect()).adjusted(2, 8, -2, -8), board), board, parts.tile, 1
        )
    pixmap = large.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    pixmap.setDevicePixelRatio(density)
    return pixmap


class RowPainter(QStyledItemDelegate):
    """This delegate paints one replay's row: a thumbnail of its board, its facts and its score."""

    def __init__(self, view: "ReplayList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(1, look.lines(ROW, 3) + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        view, theme, px = self._view, look.theme, look.px
        if (entry := view.listing.entry(index.row())) is None:
            return
        box = QRectF(option.rect).adjusted(0, 0, -px(6), -6)
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rounded(painter, box, px(12), mixed(theme.panel, theme.accent, 0.1) if chosen else theme.panel)
        if index == view.currentIndex():
            outline(painter, box, px(12), theme.accent if view.hasFocus() else theme.dim, px(2.5))
        if summary := entry.summary:
            thumbnail = _thumbnail(summary.game, summary.cells, px(ROW) - 4, view.devicePixelRatioF(), theme)
            painter.drawPixmap(box.topLeft() + QPointF(px(6), (box.height() - px(ROW)) // 2 + 2), thumbnail)
        elif entry.error:
            draw_glyph(painter, "warning", QPointF(box.x() + px(40), box.center().y()), px(16), theme.warning)
        if chosen and view.picks_several():
            tick = QRectF(box.x() + px(6), box.y() + px(6), px(24), px(24))
            rounded(painter, tick, px(6), theme.accent)
            draw_glyph(painter, "tick", tick.center(), px(8), theme.ink_on(theme.accent))
        title, subtitle, facts, score, chain = view.listing.lines(entry)
        lines = [
            QRectF(box.x() + px(82), box.y() + look.lines(top, n), box.width() - px(98), look.lines(24))
            for n, top in enumerate((11, 36, 58))
        ]
        self._paint_accuracy(painter, lines, entry)
        if entry.favourite:
            draw_glyph(
                painter, "star", QPointF(lines[0].x() + px(8), lines[0].center().y()), px(8), theme.accent
            )
        star_room = px(22) if entry.favourite else 0
        score_room = look.roomy(130) if score else 0
        chain_room = look.roomy(80) if chain else 0
        draw_line(
            painter,
            lines[0].adjusted(star_room, 0, -score_room, 0),
            title,
            look.font(17),
            theme.text,
            weight=700,
        )
        draw_line(painter, lines[1].adjusted(0, 0, -chain_room, 0), subtitle, look.font(14), theme.dim)
        draw_line(painter, lines[2], facts, look.font(13), theme.dim)
        draw_line(
            painter,
            lines[0].adjusted(lines[0].width() - look.roomy(126), 0, 0, 0),
            score,
            look.font(20),
            theme.text,
            weight=700,
            align=RIGHT,
        )
        draw_line(painter, lines[1], chain, look.font(14), theme.dim, align=RIGHT)

    def _paint_accuracy(self, painter: QPainter, lines: list[QRectF], entry: Entry) -> None:
        """Paint the accuracy at the right of a row, and take its room from the lines."""
        theme, width, words = look.theme, look.roomy(96), self._view.listing.accuracy_words(entry)
        if look.stacked and words:
            draw_line(
                painter,
                lines[2].adjusted(lines[2].width() - width, 0, 0, 0),
                words,
                look.font(13),
                theme.dim,
                align=RIGHT,
            )
            lines[2].adjust(0, 0, -width, 0)
        elif not look.stacked:
            figure, name = (line.adjusted(line.width() - width + look.px(16), 0, 0, 0) for line in lines[:2])
            if entry.summary:
                shown, ink = (f"{entry.accuracy:.0f}", theme.accent) if words else ("–", theme.dim)
                draw_line(painter, figure, shown, look.font(20), ink, weight=700, align=RIGHT)
                draw_line(painter, name, self.tr("Accuracy"), look.font(14), theme.dim, align=RIGHT)
            for line in lines[:2]:
                line.adjust(0, 0, -width, 0)


class ReplayList(QListView):
    """This view shows the listing, and scrolls by keys, by the wheel and by touch."""

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.listing = listing
        self.setProperty("role", "list")
        self.setAccessibleName(self.tr("Replays"))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(RowPainter(self))
        self.setModel(listing)
        scroll_by_touch(self)

    @property
    def ticks(self) -> bool:
        """This is true while a click or Enter adds a row to the selection, as a finger or a gamepad needs."""
        return self.selectionMode() == QListView.SelectionMode.MultiSelection

    def set_ticks(self, on: bool) -> None:
        mode = QListView.SelectionMode
        self.setSelectionMode(mode.MultiSelection if on else mode.ExtendedSelection)
        self.select_rows([] if on else [self.currentIndex().row()])

    def picks_several(self) -> bool:
        ranges = self.selectionModel().selection()
        return self.ticks or ranges.count() > 1 or (ranges.count() == 1 and ranges.first().height() > 1)

    def selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def select_rows(self, rows: Iterable[int]) -> None:
        selection = QItemSelection()
        for _, run in groupby(enumerate(sorted(rows)), lambda each: each[1] - each[0]):
            in_a_row = [row for _, row in run]
            selection.select(self.listing.index(in_a_row[0]), self.listing.index(in_a_row[-1]))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that do not move within the list are the browser's."""
        key, row, Key = event.key(), self.currentIndex().row(), Qt.Key
        within = key in (Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown)
        ends = {Key.Key_Up: row <= 0, Key.Key_Down: row == len(self.listing.names) - 1}
        if self.ticks and key in (*ENTER, Key.Key_Space):
            self.selectionModel().select(self.currentIndex(), QItemSelectionModel.SelectionFlag.Toggle)
        elif (
            within
            or event.matches(QKeySequence.StandardKey.SelectAll)
            or (key in ends and (event.isAutoRepeat() or not ends[Key(key)]))
        ):
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()
