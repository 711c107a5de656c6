"""The games' only randomness: SplitMix64, with a named stream for each purpose."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

T = TypeVar("T")
MASK = (1 << 64) - 1


class Stream:
    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def named(cls, seed: int, name: str) -> Self:
        return cls(int.from_bytes(blake2b(f"{seed}/{name}".encode(), digest_size=8).digest(), "little"))

    def copy(self) -> Self:
        return type(self)(self.state)

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]
