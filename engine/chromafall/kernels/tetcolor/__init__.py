"""This package holds the kernels of Tetcolor and Duo."""

from functools import cache
from importlib import import_module
from types import ModuleType

from chromafall.kernels.tetcolor.many_games import ManyGames
from chromafall.kernels.tetcolor.rules import ChainResolver
from chromafall.kernels.tetcolor.search import make_search
from chromafall.kernels.tetcolor.solver import Solver

__all__ = ["ChainResolver", "ManyGames", "Solver", "back_ends", "make_search"]


@cache
def back_ends() -> list[ModuleType]:
    """Return each build of `batches` that this processor can run, with the fastest last."""
    usual = import_module(f"{__name__}.batches")
    return [usual, *(import_module(f"{usual.__name__}_{name}") for name in usual.faster_back_ends())]
