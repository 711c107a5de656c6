"""Finished reviews are kept on disk.

They are only a cache, so it does not matter if one cannot be read or written.
"""

import contextlib
from pathlib import Path
from typing import Annotated

import msgspec

from chromafall.review import Verdict, accuracy
from chromafall_app.storage.files import write_file

VERSION = 2  # goes up when the judge or its tables change
Percent = Annotated[float, msgspec.Meta(ge=0, le=100)]
_DAMAGE = (OSError, ValueError, msgspec.DecodeError, RecursionError)


class Review(msgspec.Struct):
    """A review file holds the verdict on every move of one seat."""

    version: int
    accuracy: Percent
    verdicts: list[Verdict]


class _Head(msgspec.Struct):
    """This is the part of a review file that can be read whatever its version."""

    version: int
    accuracy: Percent


class Reviews:
    """The cache keeps a file for each reviewed seat, named after the game's last digest."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def verdicts(self, digest: str, seat: int) -> list[Verdict]:
        with contextlib.suppress(*_DAMAGE):
            review = msgspec.json.decode(self._path(digest, seat).read_bytes(), type=Review)
            return review.verdicts if review.version == VERSION else []
        return []

    def accuracy(self, digest: str, seat: int) -> float | None:
        """Return the accuracy, unless it is an earlier judge's, which cannot be compared with today's."""
        head = self._head(digest, seat)
        return head.accuracy if head and head.version == VERSION else None

    def is_outdated(self, digest: str, seat: int) -> bool:
        head = self._head(digest, seat)
        return head is not None and head.version < VERSION

    def keep(self, digest: str, seat: int, verdicts: list[Verdict]) -> None:
        review = Review(VERSION, accuracy(verdicts).overall, verdicts)
        with contextlib.suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            write_file(self._path(digest, seat), msgspec.json.encode(review))

    def _head(self, digest: str, seat: int) -> _Head | None:
        with contextlib.suppress(*_DAMAGE):
            return msgspec.json.decode(self._path(digest, seat).read_bytes(), type=_Head)
        return None

    def _path(self, digest: str, seat: int) -> Path:
        return self._folder / f"{digest}-{seat}.json"
