"""The parts of Tetcolor and of Duo are bundled here for the screens."""

from functools import partial
from typing import TYPE_CHECKING

from chromafall.core.spec import Spec
from chromafall.games.tetcolor.playfield import UNTIMED
from chromafall_app.games.falling.bindings import steering
from chromafall_app.games.parts import GameParts
from chromafall_app.games.tetcolor.menus import DuoMenus, TetcolorMenus
from chromafall_app.games.tetcolor.results import TetcolorResults
from chromafall_app.games.tetcolor.scenery import AURORA, DEEP_WATER
from chromafall_app.games.tetcolor.words import DuoWords, TetcolorWords
from chromafall_app.games.words import Words
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.board_picture import Tile
from chromafall_app.ui.widgets.backdrop import Scenery

if TYPE_CHECKING:
    from chromafall_app.gameview.display import Display


def tetcolor_parts(spec: Spec) -> GameParts:
    return _parts(TetcolorMenus(TetcolorWords(spec)), AURORA, art.block)


def duo_parts(spec: Spec) -> GameParts:
    return _parts(DuoMenus(DuoWords(spec)), DEEP_WATER, art.gem)


def _parts(menus: TetcolorMenus, scenery: Scenery, tile: Tile) -> GameParts:
    return GameParts(
        spec=menus.spec,
        words=menus.words,
        menus=menus,
        results=TetcolorResults(menus.words),
        scenery=scenery,
        tile=tile,
        bindings=steering,
        untimed_options={"style": "relax", "speed": UNTIMED},
        display=partial(_display, scenery, tile, menus.words),
    )


def _display(scenery: Scenery, tile: Tile, words: Words) -> "Display":
    from chromafall_app.games.tetcolor.display import display

    return display(scenery, tile, words)
