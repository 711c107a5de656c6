"""The study board shows a replay's moment, with moves and a reason marked on its cells."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QMoveEvent

from chromafall.core.view import View
from chromafall.review.verdict import Reason, Step
from chromafall_app.gameview.board_view import GLOW, Layer
from chromafall_app.gameview.display import Display
from chromafall_app.gameview.game_view import GameView
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.study.badges import corner_badge
from chromafall_app.study.marks import MarkedMove, marks_beside, reason_marks
from chromafall_app.ui.tiles.sprites import Mark

MARGIN = GLOW - 4


class StudyBoard(GameView):
    """This game view has no panels of its own."""

    def __init__(self, display: Display, setup: PlaySetup, view: View, playfield: int = 0) -> None:
        super().__init__(display, setup, view, playfield=playfield, margin=MARGIN)
        self._marks: Mapping[Layer, Sequence[Mark]] = {}

    def show_moves(self, view: View, moves: Sequence[MarkedMove], reason: Reason | None = None) -> None:
        """Show a position with a move or two. The one that the reason is about keeps its place."""
        renderer, about = self.renderer, reason.line[:1] if reason else ()
        renderer.ghosts = False
        self.jump(view)
        marks: list[Mark] = []
        leftmost = min(moves, key=lambda move: sum(block.x for block in move.placement.blocks), default=None)
        cells = reason_marks(renderer, view, reason) if reason else []
        for move in sorted(moves, key=lambda move: Step.of(move.placement) not in about):
            taken = {mark[:2] for mark in (*marks, *cells)} if marks else set()
            marks += marks_beside(renderer, move, taken, left=move is leftmost)
        layers: dict[Layer, list[Mark]] = {Layer.MARKS: [], Layer.SPARKS: [], Layer.WORDS: []}
        for layer, group in (Layer.MARKS, marks), (Layer.SPARKS, cells):
            for mark in group:
                layers[Layer.WORDS if mark[2][0] is corner_badge else layer].append(mark)
        self.set_marks(layers)

    def clear_marks(self) -> None:
        self.renderer.ghosts = True
        self.set_marks({})

    def set_marks(self, by_layer: Mapping[Layer, Sequence[Mark]]) -> None:
        self._marks = by_layer
        for layer in Layer.MARKS, Layer.SPARKS, Layer.WORDS:
            self.renderer.mark(f"study {layer.name}", layer, by_layer.get(layer, []))
        self.board.flush()

    def fit(self) -> None:
        super().fit()
        self.set_marks(self._marks)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.fit()  # its background is a part of the window's
