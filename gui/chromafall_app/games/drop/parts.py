"""Drop's parts are bundled here for the screens."""

from typing import TYPE_CHECKING

from chromafall.core.spec import Spec
from chromafall.games.drop.options import TRAINING
from chromafall_app.games.drop import art
from chromafall_app.games.drop.bindings import bindings
from chromafall_app.games.drop.menus import DropMenus
from chromafall_app.games.drop.results import DropResults
from chromafall_app.games.drop.scenery import NEON
from chromafall_app.games.drop.words import DropWords
from chromafall_app.games.parts import GameParts

if TYPE_CHECKING:
    from chromafall_app.gameview.display import Display


def drop_parts(spec: Spec) -> GameParts:
    words = DropWords(spec)
    return GameParts(
        spec=spec,
        words=words,
        menus=DropMenus(words),
        results=DropResults(words),
        scenery=NEON,
        tile=art.sphere,
        bindings=bindings,
        untimed_options={"mode": TRAINING},
        display=_display,
    )


def _display() -> "Display":
    from chromafall_app.games.drop.display import DISPLAY

    return DISPLAY
