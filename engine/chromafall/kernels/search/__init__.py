"""This package holds the evaluator, and the part of the search that is the same for every game."""

from chromafall.kernels.search.evaluator import Evaluator
from chromafall.kernels.search.lines import FULL_RISK, POINT_VALUE, Search

__all__ = ["FULL_RISK", "POINT_VALUE", "Evaluator", "Search"]
