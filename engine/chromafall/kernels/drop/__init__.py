"""This package holds the kernels of Drop."""

from chromafall.kernels.drop.rules import SIZE, SPHERES, SURGES, ReleaseResolver, solve
from chromafall.kernels.drop.search import make_search

__all__ = ["SIZE", "SPHERES", "SURGES", "ReleaseResolver", "make_search", "solve"]
