"""Each game's presenter, in the order that Home shows them."""

from functools import cache

from chromafall.games import GAMES
from chromafall_app.games.chroma.presenter import ChromaPresenter
from chromafall_app.games.drop.presenter import DropPresenter
from chromafall_app.games.presenter import Presenter
from chromafall_app.games.tetcolor.presenter import DuoPresenter, TetcolorPresenter


@cache
def presenters() -> dict[str, Presenter]:
    kinds = {
        "tetcolor": TetcolorPresenter,
        "duo": DuoPresenter,
        "chroma": ChromaPresenter,
        "drop": DropPresenter,
    }
    return {game: kinds[game](spec) for game, spec in GAMES.items()}
