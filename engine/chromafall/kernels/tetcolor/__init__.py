"""This package holds the kernels of Tetcolor and Duo."""

from chromafall.kernels.tetcolor.rules import BACK_END, ChainResolver, PackedBoards
from chromafall.kernels.tetcolor.search import make_search
from chromafall.kernels.tetcolor.solver import Solver

__all__ = ["BACK_END", "ChainResolver", "PackedBoards", "Solver", "make_search"]
