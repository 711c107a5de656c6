"""A game's picture on Home is still, except that it plays its demo twice when it gets the focus."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, QSize, QSizeF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall_app.games.parts import GameParts
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.board_picture import paint_blocks_of, paint_marks
from chromafall_app.ui.tiles.painter import rounded
from chromafall_app.ui.widgets.backdrop import Tints

if TYPE_CHECKING:
    from chromafall.playback import Playback
    from chromafall_app.gameview.game_view import GameView

ROWS = 5  # at least
LOOPS = 2
WAIT, FRAME_TIME, END_TIME = 400, 33, 900  # the first is for a player who is only passing


class GamePicture(QWidget):
    """The picture shows the foot of the demo's board. To play, it copies from a game view that is hidden."""

    def __init__(self, parts: GameParts) -> None:
        super().__init__()
        self._parts, self._view = parts, parts.menus.demo.begin(parts.spec).match.view()
        self._film: tuple[GameView, Playback] | None = None
        self._loops, self._clock = 0, QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self) -> None:
        if not (self.playing or look.reduced_motion):
            self._loops = LOOPS
            self._timer.start(WAIT)

    def rest(self) -> None:
        self._timer.stop()
        if self._film:
            self._film[0].deleteLater()
            self._film = None
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(look.px(110), look.px(80))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < look.px(60):
            return  # it only fills spare room
        theme, board, box, cells = look.theme, self._view.board, QRectF(self.rect()), self._cells()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ground = QColor(theme.well) if theme.plain else Tints(theme)(self._parts.scenery.colour, 0.16)
            rounded(painter, box, look.px(10), ground)
            if self._film:
                shown = self._film[0].board
                source = QRectF(shown.point(0, board.height - 1), QSizeF(cells.size()))
                shown.scene().render(painter, cells, source)
            else:
                paint_blocks_of(painter, cells, board, self._parts.tile, self.devicePixelRatioF())
                paint_marks(painter, cells, board, self._parts.results.still_marks(self._view))

    def _cells(self) -> QRectF:
        """Return where the whole board would be, most of which is above the picture."""
        board, edge, density = self._view.board, look.px(10), self.devicePixelRatioF()
        cell = (
            max(4, int(min((self.width() - 2 * edge) / board.width, (self.height() - edge) / ROWS) * density))
            / density
        )
        cells = QRectF(0, 0, cell * board.width, cell * board.height)
        cells.moveBottomLeft(QPointF((self.width() - cells.width()) // 2, self.height() - edge))
        return cells

    def _tick(self) -> None:
        if not self._film:
            self._start_film()
        assert self._film
        (view, playback), now = self._film, self._clock.elapsed()
        if playback.now == playback.last and now > playback.last.time + END_TIME:
            self._loops -= 1
            if not self._loops:
                self.rest()
                return
            playback.seek(playback.first)
            view.jump(playback.match.view())
            self._clock.start()
        elif events := playback.advance(playback.at(now)):
            view.show_events(events)
            view.show_view(playback.match.view())
        view.frame(self._clock.elapsed())
        self.update()

    def _start_film(self) -> None:
        from chromafall.playback import Playback
        from chromafall_app.gameview.board_view import RIM
        from chromafall_app.gameview.game_view import GameView

        session = self._parts.menus.demo.played(self._parts.spec)
        view = GameView(self._parts.display(), PlaySetup(session.options, live=False), self._view)
        view.setParent(self)
        view.hide()
        view.renderer.ghosts = False
        view.resize(math.ceil(self._cells().width()) + 2 * look.px(RIM), 10_000)
        view.fit()
        self._film = view, Playback(session)
        self._clock.start()
        self._timer.start(FRAME_TIME)
