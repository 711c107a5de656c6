"""An evaluator tells the search what a position is worth. `scripts/train.py` makes their files."""

import zlib
from functools import cache
from importlib import resources

import msgspec

from chromafall.kernels.search import Evaluator


class Scales(msgspec.Struct, frozen=True):
    """The scales say what an evaluator's two outputs, Scoring and Safety, were trained to mean."""

    unit: int  # the points that a Scoring of 1 stands for
    discount: int  # what points keep of their worth for each move that they are waited for, in thousandths
    cap: int  # the most points that one move counts for in training, as does an imagined piece of Tetcolor
    loss: int  # the points that losing the game costs, besides those that never come
    slips: int  # Safety is the risk for a player who makes this percent of moves at random


class _File(msgspec.Struct):
    """An evaluator's file is this, in MessagePack."""

    scales: Scales
    table: bytes  # compressed by zlib


def encode_evaluator(scales: Scales, evaluator: Evaluator) -> bytes:
    return msgspec.msgpack.encode(_File(scales, zlib.compress(evaluator.table, 9)))


def decode_evaluator(data: bytes) -> Evaluator:
    file = msgspec.msgpack.decode(data, type=_File)
    return Evaluator(file.scales, zlib.decompress(file.table))


@cache
def trained_evaluator(name: str) -> Evaluator:
    """Return one of the evaluators that ship, which is read when it is first needed."""
    file = resources.files("chromafall_resources") / "evaluators" / f"{name}.msgpack"
    return decode_evaluator(file.read_bytes())
