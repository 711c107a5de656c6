"""The compiled rules. Private to the engine, which checks values before it calls in."""

from chromafall.kernels.chains import Resolver
from chromafall.kernels.pieces import Shape, Well

__all__ = ["Resolver", "Shape", "Well"]
