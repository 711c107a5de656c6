"""The game view shows Tetcolor and Duo with the parts that are gathered here."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication

from chromafall.board import Grid
from chromafall.games.tetcolor.view import TetcolorView
from chromafall_app.games.falling.cursors import FallingCursors
from chromafall_app.games.falling.sounds import level_of
from chromafall_app.games.tetcolor.editing import TetcolorEditing
from chromafall_app.games.tetcolor.hud import TetcolorHud
from chromafall_app.games.tetcolor.narration import TetcolorNarration
from chromafall_app.games.tetcolor.renderer import TetcolorRenderer
from chromafall_app.games.tetcolor.sounds import sounds
from chromafall_app.gameview.board_view import BoardView
from chromafall_app.gameview.display import Display, SightPart, TryButton
from chromafall_app.i18n.formats import number
from chromafall_app.input.bindings import Binding
from chromafall_app.input.cursors import Cursors, PlaySetup
from chromafall_app.ui.tiles.board_picture import Tile
from chromafall_app.ui.widgets.backdrop import Scenery


def _in_sight(view: TetcolorView, setup: PlaySetup, now: int) -> list[SightPart]:
    return [
        SightPart(QCoreApplication.translate("Tetcolor", "Next"), pictures=[view.next[0].at()]),
        SightPart(QCoreApplication.translate("Tetcolor", "Score"), number(view.score)),
        SightPart(QCoreApplication.translate("Tetcolor", "Level"), number(view.level)),
    ]


def _try_buttons(keys: Mapping[str, Binding]) -> list[TryButton]:
    steering = [TryButton(keys[action], action) for action in ("left", "turn_left", "turn_right", "right")]
    return [*steering, TryButton(keys["hard_drop"], word=QCoreApplication.translate("Tetcolor", "Drop"))]


def display(scenery: Scenery, tile: Tile) -> Display:
    def renderer(grid: Grid, cursors: Cursors) -> TetcolorRenderer:
        return TetcolorRenderer(BoardView(grid, tile, scenery))

    hud = partial(TetcolorHud, tile=tile)
    return Display(
        renderer,
        hud,
        TetcolorNarration,
        sounds,
        level_of,
        _in_sight,
        _try_buttons,
        TetcolorEditing,
        FallingCursors,
    )
