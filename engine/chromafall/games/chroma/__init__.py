"""Chroma Drop: wet paint that mixes as it lands."""

from functools import partial

from chromafall.games.chroma.counters import FIELD
from chromafall.games.chroma.easy import greed
from chromafall.games.chroma.position import answer
from chromafall.games.chroma.state import OWN_ACTIONS, ChromaState
from chromafall.games.falling.state import ACTIONS
from chromafall.games.options import Option
from chromafall.games.spec import Spec, from_board, one_seat

CHROMA = Spec(
    field=FIELD,
    rules=1,
    options=(Option("clock", ("timed", "untimed"), "timed"),),
    actions=ACTIONS + OWN_ACTIONS,
    start=partial(from_board, ChromaState, FIELD),
    seats=one_seat,
    answer=answer,
    greed=greed,
)
