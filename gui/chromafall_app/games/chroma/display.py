"""The game view shows Chroma Drop with the parts that are gathered here."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication

from chromafall.board import Block, Grid
from chromafall.games.chroma.counters import BLEACH, HOLD, IDLE_LIMIT, RECOLOUR, REROLL
from chromafall.games.chroma.view import ChromaView
from chromafall_app.games.chroma import art
from chromafall_app.games.chroma.editing import ChromaEditing
from chromafall_app.games.chroma.hud import ChromaHud
from chromafall_app.games.chroma.narration import ChromaNarration
from chromafall_app.games.chroma.pictures import blocks_of
from chromafall_app.games.chroma.renderer import ChromaRenderer
from chromafall_app.games.chroma.scenery import STUDIO
from chromafall_app.games.chroma.sounds import sounds
from chromafall_app.games.falling.cursors import FallingCursors
from chromafall_app.games.falling.hud import clock_in_sight
from chromafall_app.games.falling.sounds import level_of
from chromafall_app.games.words import Words
from chromafall_app.gameview.board_view import BoardView
from chromafall_app.gameview.display import Display, SightPart, TryButton
from chromafall_app.i18n.formats import number
from chromafall_app.input.bindings import Binding
from chromafall_app.input.cursors import Cursors, PlaySetup


def _renderer(grid: Grid, cursors: Cursors) -> ChromaRenderer:
    return ChromaRenderer(BoardView(grid, art.tile, STUDIO))


def _in_sight(view: ChromaView, setup: PlaySetup, now: int) -> list[SightPart]:
    inventory, counters = view.inventory, view.inventory.counters
    targets = [Block(x, 0, colour) for x, colour in enumerate(view.targets_that_count)]
    return [
        SightPart(QCoreApplication.translate("Chroma", "Target"), pictures=[targets]),
        SightPart(
            QCoreApplication.translate("Chroma", "Pieces left for it"), number(IDLE_LIMIT - counters.idle)
        ),
        SightPart(
            QCoreApplication.translate("Chroma", "Next"), pictures=[*map(blocks_of, inventory.next)] or [()]
        ),
        SightPart(QCoreApplication.translate("Chroma", "Hold"), pictures=[blocks_of(inventory.held)]),
        SightPart(QCoreApplication.translate("Chroma", "Ink"), number(counters.ink)),
        SightPart(QCoreApplication.translate("Chroma", "Rerolls"), number(counters.rerolls)),
        SightPart(QCoreApplication.translate("Chroma", "Score"), number(view.score), is_score=True),
        SightPart(QCoreApplication.translate("Chroma", "Lines"), number(counters.lines), is_score=True),
        *clock_in_sight(view, now),
    ]


def _try_buttons(keys: Mapping[str, Binding]) -> list[TryButton]:
    return [
        *(TryButton(keys[action], action) for action in ("left", "turn_right", "right")),
        TryButton(keys["hard_drop"], word=QCoreApplication.translate("Chroma", "Drop")),
        *(TryButton(keys[action], word=keys[action].name) for action in (RECOLOUR, BLEACH, HOLD, REROLL)),
    ]


def display(words: Words) -> Display:
    return Display(
        _renderer,
        partial(ChromaHud, words=words),
        ChromaNarration,
        sounds,
        level_of,
        _in_sight,
        _try_buttons,
        ChromaEditing,
        FallingCursors,
    )
