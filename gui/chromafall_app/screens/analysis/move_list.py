"""The move list shows the game's moves with their grades, and each variation under the move it replaces."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QListView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from chromafall.review.lines import Line
from chromafall_app.games.parts import GameParts
from chromafall_app.i18n.formats import number, one_line
from chromafall_app.i18n.reasons import verdict_title
from chromafall_app.screens.analysis.navigator import Navigator
from chromafall_app.storage.notes import LONGEST_COMMENT
from chromafall_app.study import badges
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.blocks import paint_blocks
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import outline, rounded
from chromafall_app.ui.widgets.menu import scroll_by_touch
from chromafall_app.ui.widgets.text import RIGHT, draw_line

ModelIndex = QModelIndex | QPersistentModelIndex
ROW = 36
_ROOT = QModelIndex()


class Row(NamedTuple):
    """A row is one move of a line."""

    line: Line
    place: int


class Moves(QAbstractListModel):
    """This Qt model holds the rows, and puts them into words."""

    def __init__(self, navigator: Navigator, parts: GameParts, seat_names: list[str]) -> None:
        super().__init__(navigator)
        self.navigator, self.parts, self._seat_names = navigator, parts, seat_names
        self.rows: list[Row] = []
        self.marked = True  # whether grades are shown

    def fill(self) -> None:
        navigator, game = self.navigator, self.navigator.study.game
        rows = [Row(game, place) for place in range(len(game.decisions))]
        under = [
            (game.place_at(navigator.branch if line is navigator.line else line.start) + 1, line)
            for line in navigator.variations()
        ]
        for index, line in sorted(under, key=lambda each: each[0])[::-1]:
            rows[index:index] = [Row(line, place) for place in range(len(line.decisions))]
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = _ROOT) -> int:
        return len(self.rows)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid():
            return None
        row = self.rows[index.row()]
        verdict = self.navigator.verdict(*row) if self.marked else None
        words = (
            str(self.navigator.number_of(*row)),
            self.name(row),
            verdict_title(verdict) if verdict else "",
            self.comment(row),
        )
        return ", ".join(filter(None, words))

    def name(self, row: Row) -> str:
        decision, study = row.line.decisions[row.place], self.navigator.study
        name = self.parts.words.name_placement(decision.played)
        if len(self._seat_names) > 1:
            name = f"{self._seat_names[decision.player]}: {name}"
        if row.line is study.game or row.place:
            return name
        return (
            self.tr("Your try: {0}") if row.line in study.variations else self.tr("The judge: {0}")
        ).format(name)

    def comment(self, row: Row) -> str:
        return one_line(self.navigator.study.comment(*row), LONGEST_COMMENT)


class RowPainter(QStyledItemDelegate):
    """This delegate paints a move's number, blocks, name, comment, points and badge."""

    def __init__(self, view: "MoveList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(1, look.lines(ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        moves, theme, px, box = (
            self._view.moves,
            look.theme,
            look.px,
            QRectF(option.rect).adjusted(0, 1, -4, -1),
        )
        navigator, row = moves.navigator, moves.rows[index.row()]
        decision, tried = row.line.decisions[row.place], row.line is not navigator.study.game
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == self._view.currentIndex():
            rounded(painter, box, px(8), theme.raised)
            outline(painter, box, px(8), theme.accent if self._view.hasFocus() else theme.line, 2)
        if tried:
            if not row.place:
                draw_glyph(painter, "right", QPointF(box.x() + px(18), box.center().y()), px(6), theme.accent)
            box.setLeft(box.x() + px(24))
        figure = QRectF(box.x(), box.y(), look.font(13) * 2.6, box.height())
        draw_line(painter, figure, str(navigator.number_of(*row)), look.font(13), theme.dim, align=RIGHT)
        picture = QRectF(figure.right() + px(8), box.y() + 2, px(52), box.height() - 4)
        paint_blocks(painter, picture, decision.played.blocks, moves.parts.tile, px(20))
        if moves.marked:
            sign = badges.sign_of(navigator.verdict(*row))
            badges.paint_badge(painter, QPointF(box.right() - px(18), box.center().y()), px(11), sign)
        words = QRectF(QPointF(picture.right() + px(10), box.y()), box.bottomRight() - QPointF(px(36), 0))
        if (points := decision.view().outcome(decision.played).points) > 0:
            earned = words.adjusted(words.width() - look.font(14) * 4.2, 0, 0, 0)
            draw_line(
                painter, earned, f"+{number(points)}", look.font(14), theme.dim, weight=700, align=RIGHT
            )
            words.setRight(earned.left() - px(4))
        if comment := moves.comment(row):
            draw_line(
                painter,
                words.adjusted(words.width() * 0.55, 0, 0, 0),
                f"“{comment}”",
                look.font(13),
                theme.dim,
            )
            words.setWidth(words.width() * 0.55 - px(6))
        draw_line(
            painter, words, moves.name(row), look.font(14), theme.accent if tried else theme.text, weight=500
        )


class MoveList(QListView):
    """This view follows the board, and takes it to whichever move is chosen."""

    def __init__(self, moves: Moves) -> None:
        super().__init__()
        self.moves = moves
        self.setProperty("role", "list")
        self.setAccessibleName(self.tr("Moves"))
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setItemDelegate(RowPainter(self))
        self.setModel(moves)
        self.clicked.connect(lambda index: self._go_to(index.row()))
        scroll_by_touch(self)

    def sizeHint(self) -> QSize:
        return QSize(1, look.lines(ROW) * (5 if look.portrait else 3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def follow(self) -> None:
        navigator, rows = self.moves.navigator, self.moves.rows
        row = Row(navigator.line, navigator.place)
        index = self.moves.index(rows.index(row) if row in rows else -1)
        if index != self.currentIndex():
            self.setCurrentIndex(index)
            if not QApplication.mouseButtons():  # a row stays under the pointer that pressed it
                self._scroll_to_current()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_current()

    def _scroll_to_current(self) -> None:
        self.updateGeometries()
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and down move within the list, and all else is the screen's."""
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        if step and 0 <= (row := self.currentIndex().row() + step) < len(self.moves.rows):
            self._go_to(row)
        else:
            event.ignore()

    def _go_to(self, row: int) -> None:
        line, place = self.moves.rows[row]
        self.moves.navigator.go(line.decisions[place].moment, line)
