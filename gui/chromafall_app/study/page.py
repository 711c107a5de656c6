"""The analysis board, the exercises and the position editor share one arrangement round a large board."""

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from chromafall_app.study.board import MARGIN, StudyBoard
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.menu import Menu, Scroller


class BoardPage(Menu):
    """This screen has its board at full height, between a narrow column and the main panels.

    In portrait the board and the narrow column are on top. The foot never scrolls out of sight.
    """

    board: StudyBoard
    _regions: tuple[Heading, Scroller, Scroller, QWidget] | None = None

    def lay_out_round_board(self, heading: Heading, narrow: QLayout, main: QLayout, foot: QLayout) -> None:
        self.scenery = self.board.board.scenery
        self._regions = heading, Scroller(narrow), Scroller(main), QWidget()
        self._regions[3].setLayout(foot)
        for part in self.board, *self._regions:
            part.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        if not self._regions:
            return
        heading, narrow, main, foot = self._regions
        width, height, px = self.width(), self.height(), look.px
        top, glow = heading.sizeHint().height(), px(MARGIN)
        if look.portrait:
            edge = px(8)
            heading.setGeometry(0, 2, width - edge, top)
            size = self.board.size_in(QSize(width * 5 // 8, (height - top) * 48 // 100 + 2 * glow))
            left = max(edge - glow, (width - size.width() - look.roomy(230)) // 2)
            board = QRect(left, top + px(6) - glow, size.width(), size.height())
            beside = min(look.roomy(230), width - board.right() + glow - 2 * edge)
            narrow.setGeometry(
                board.right() - glow + edge, board.top() + glow, beside, size.height() - 2 * glow
            )
            rest = QRect(edge, board.bottom() - glow + edge, width - 2 * edge, 0)
            rest.setBottom(height - edge)
        else:
            edge, beside = px(20), look.roomy(205 if look.stacked else 190)
            heading.setGeometry(px(6), px(12), beside + edge, top)
            narrow.setGeometry(edge, top + px(24), beside, height - top - px(24) - edge)
            size = self.board.size_in(QSize(width * (30 if look.stacked else 36) // 100, height))
            board = QRect(edge + beside, (height - size.height()) // 2, size.width(), size.height())
            rest = QRect(board.right(), edge, width - board.right() - edge, height - 2 * edge)
        self.board.setGeometry(board)
        low = foot.heightForWidth(rest.width()) if foot.hasHeightForWidth() else foot.sizeHint().height()
        foot.setGeometry(rest.x(), rest.bottom() + 1 - low, rest.width(), low)
        main.setGeometry(rest.adjusted(0, 0, 0, -low - px(6 if look.portrait else 12)))
