"""The game view shows Tetcolor and Duo with the parts that are gathered here."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication

from chromafall.board import Grid
from chromafall.events import Event
from chromafall.games.tetcolor.events import Attacked
from chromafall.games.tetcolor.view import TetcolorView
from chromafall_app.games.falling.cursors import FallingCursors
from chromafall_app.games.falling.hud import clock_in_sight
from chromafall_app.games.falling.sounds import level_of
from chromafall_app.games.tetcolor.editing import TetcolorEditing
from chromafall_app.games.tetcolor.hud import TetcolorHud
from chromafall_app.games.tetcolor.narration import TetcolorNarration
from chromafall_app.games.tetcolor.renderer import TetcolorRenderer
from chromafall_app.games.tetcolor.sounds import sounds
from chromafall_app.games.words import Words
from chromafall_app.gameview.board_view import BoardView
from chromafall_app.gameview.display import Display, Scoreline, SightPart, TryButton
from chromafall_app.i18n.formats import minutes, number
from chromafall_app.input.bindings import Binding
from chromafall_app.input.cursors import Cursors, PlaySetup
from chromafall_app.ui.tiles.board_picture import Tile
from chromafall_app.ui.widgets.backdrop import Scenery


def _in_sight(view: TetcolorView, setup: PlaySetup, now: int) -> list[SightPart]:
    parts = [
        SightPart(
            QCoreApplication.translate("Tetcolor", "Next"), pictures=[each.at() for each in view.next] or [()]
        ),
        *clock_in_sight(view, now),
        SightPart(QCoreApplication.translate("Tetcolor", "Score"), number(view.score), is_score=True),
        SightPart(QCoreApplication.translate("Tetcolor", "Level"), number(view.level)),
    ]
    if standing := view.standing:
        figures = {
            QCoreApplication.translate("Tetcolor", "Waiting"): number(standing.waiting),
            QCoreApplication.translate("Tetcolor", "Rival's stack"): number(standing.rival_height),
            QCoreApplication.translate("Tetcolor", "Rounds"): f"{standing.wins} – {standing.rival_wins}",
        }
        parts += [SightPart(name, text, is_score=True) for name, text in figures.items()]
    return parts


def _scoreline(view: TetcolorView, now: int) -> Scoreline:
    assert view.standing
    standing = view.standing
    clock = minutes((now if standing.round_ended is None else standing.round_ended) - standing.round_began)
    if standing.factor > 1:
        clock = QCoreApplication.translate("Tetcolor", "{0} · attack ×{1}").format(clock, standing.factor)
    return Scoreline(
        QCoreApplication.translate("Tetcolor", "First to {0}").format(standing.rounds),
        f"{standing.wins} – {standing.rival_wins}",
        clock,
        (standing.waiting, standing.rival_waiting),
    )


def _attack_sent(event: Event) -> int:
    return event.sent if isinstance(event, Attacked) else 0


def _try_buttons(keys: Mapping[str, Binding]) -> list[TryButton]:
    steering = [TryButton(keys[action], action) for action in ("left", "turn_left", "turn_right", "right")]
    return [*steering, TryButton(keys["hard_drop"], word=QCoreApplication.translate("Tetcolor", "Drop"))]


def display(scenery: Scenery, tile: Tile, words: Words) -> Display:
    def renderer(grid: Grid, cursors: Cursors) -> TetcolorRenderer:
        return TetcolorRenderer(BoardView(grid, tile, scenery))

    hud = partial(TetcolorHud, tile=tile, words=words)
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
        scoreline=_scoreline,
        attack_sent=_attack_sent,
    )
