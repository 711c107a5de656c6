"""The review's board shows the played and the best placement, and plays the better line out."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy

from chromafall.board import Cell
from chromafall.core.view import Placement, View
from chromafall.playback import Playback
from chromafall.session import Session
from chromafall_app.gameview import game_loop
from chromafall_app.gameview.board_view import Layer
from chromafall_app.gameview.display import Display
from chromafall_app.gameview.game_view import GameView
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art

EFFECTS_TIME = 1200  # ms, for the last effects


class MoveView(GameView):
    """This game view marks two moves on its board, and can play a line from there."""

    played_out = Signal()

    def __init__(self, display: Display, setup: PlaySetup, view: View) -> None:
        super().__init__(display, setup, view, margin=24)
        self.renderer.ghosts = False
        self._shown: tuple[View, Placement | None, Placement | None, Sequence[Cell]] = view, None, None, ()
        self.line: Playback | None = None
        self._began = 0
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self.tick)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_moves(
        self, view: View, played: Placement | None, best: Placement | None, cells: Sequence[Cell] = ()
    ) -> None:
        """Show two moves, and mark the cells that tell them apart."""
        self._shown, self.line = (view, played, best, cells), None
        self._timer.stop()
        self.jump(view)
        self.renderer.mark("reason", Layer.CUES, [(x, y, (art.corners,)) for x, y in cells])
        played = None if played == best else played
        self.renderer.show_move("played", played, best=False)  # first, so that the best's label avoids it
        self.renderer.show_move("best", best, self.tr("best"))
        self.renderer.show_move("played", played, self.tr("played"), best=False)

    def play(self, line: Session) -> None:
        """Play a line out, and then go back to the two placements."""
        shown = self._shown
        self.show_moves(shown[0], None, None)
        self._shown, self.line, self._began = shown, Playback(line), game_loop.clocks()[0]
        self._timer.start()

    def tick(self) -> None:
        if line := self.line:
            now = line.first.time + game_loop.clocks()[0] - self._began
            if events := line.advance(line.at(now)):
                self.show_events(events)
                self.show_view(line.match.view())
            self.frame(now)
            if now > line.last.time + EFFECTS_TIME:
                self.show_moves(*self._shown)
                self.played_out.emit()

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(440))

    def fit(self) -> None:
        super().fit()
        self.show_moves(*self._shown)
