"""This package holds the kernels of Chroma Drop."""

from chromafall.kernels.chroma.rules import (
    BUFFER,
    IDLE_LIMIT,
    MAX_INK,
    MAX_REROLLS,
    MIXES,
    SIZE,
    UNKNOWN_TARGET,
    first_targets,
    lock,
    reroll,
    row_states,
)
from chromafall.kernels.chroma.search import make_search

__all__ = [
    "BUFFER",
    "IDLE_LIMIT",
    "MAX_INK",
    "MAX_REROLLS",
    "MIXES",
    "SIZE",
    "UNKNOWN_TARGET",
    "first_targets",
    "lock",
    "make_search",
    "reroll",
    "row_states",
]
