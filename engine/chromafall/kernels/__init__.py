"""The compiled rules. Private to the engine, which checks values before it calls in."""

from chromafall.kernels import chute, paint, search
from chromafall.kernels.chains import Resolver
from chromafall.kernels.pieces import Shape, Well
from chromafall.kernels.streams import Stream

__all__ = ["Resolver", "Shape", "Stream", "Well", "chute", "paint", "search"]
