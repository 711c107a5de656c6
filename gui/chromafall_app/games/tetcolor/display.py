"""The game view shows Tetcolor and Duo with the parts that are gathered here."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from chromafall.board import Grid
from chromafall.games.tetcolor.view import TetcolorView
from chromafall_app.games.tetcolor.editing import TetcolorEditing
from chromafall_app.games.tetcolor.hud import TetcolorHud
from chromafall_app.games.tetcolor.narration import TetcolorNarration
from chromafall_app.games.tetcolor.renderer import TetcolorRenderer
from chromafall_app.games.tetcolor.sounds import sound
from chromafall_app.gameview.board_view import BoardView
from chromafall_app.gameview.display import Display, SightPart, TryButton
from chromafall_app.i18n.formats import number
from chromafall_app.input.bindings import Binding
from chromafall_app.input.cursors import Cursors, PlaySetup


def _renderer(grid: Grid, cursors: Cursors) -> TetcolorRenderer:
    return TetcolorRenderer(BoardView(grid))


def _in_sight(view: TetcolorView, setup: PlaySetup, now: int) -> list[SightPart]:
    return [
        SightPart(QCoreApplication.translate("Tetcolor", "Next"), pictures=[view.next[0].at()]),
        SightPart(QCoreApplication.translate("Tetcolor", "Score"), number(view.score)),
        SightPart(QCoreApplication.translate("Tetcolor", "Level"), number(view.level)),
    ]


def _try_buttons(keys: Mapping[str, Binding]) -> list[TryButton]:
    steering = [TryButton(keys[action], action) for action in ("left", "turn_left", "turn_right", "right")]
    return [*steering, TryButton(keys["hard_drop"], word=QCoreApplication.translate("Tetcolor", "Drop"))]


DISPLAY = Display(_renderer, TetcolorHud, TetcolorNarration, sound, _in_sight, _try_buttons, TetcolorEditing)
