"""This is Chromafall's engine, which plays, resolves and replays its games from Python.

>>> import chromafall
>>> game = chromafall.Game("tetcolor", seed=7)
>>> placements = game.placements()
>>> game.play(placements[0])
0
>>> print(game.board)  # doctest: +SKIP

What docs/python.md describes keeps working in every later release. Anything else may change.
"""

from chromafall.board import Board
from chromafall.core.view import Placement, View
from chromafall.errors import BadOption, BadPosition, BadReplay, ChromafallError, IllegalMove
from chromafall.game import Game
from chromafall.resolving import make_board, resolve, resolve_batch

__all__ = [
    "BadOption",
    "BadPosition",
    "BadReplay",
    "Board",
    "ChromafallError",
    "Game",
    "IllegalMove",
    "Placement",
    "View",
    "make_board",
    "resolve",
    "resolve_batch",
]
