"""Finished reviews are kept on disk.

They are only a cache, so it does not matter if one cannot be read or written.
"""

import contextlib
from collections import Counter
from pathlib import Path
from typing import Annotated

import msgspec

from chromafall.review import Verdict, accuracy
from chromafall.review.kinds import kind_of
from chromafall_app.storage.files import write_file

VERSION = 2  # goes up when the judge or its tables change
Percent = Annotated[float, msgspec.Meta(ge=0, le=100)]
_DAMAGE = (OSError, ValueError, msgspec.DecodeError, RecursionError)


class Figures(msgspec.Struct):
    """These figures sum a review up, and can be read without its verdicts."""

    version: int
    accuracy: Percent
    scoring: Percent
    safety: Percent
    mistakes: dict[str, Annotated[int, msgspec.Meta(ge=0, le=10**9)]]  # how many of each kind
    has_exercises: bool  # whether they have been made, which they are once the game is the player's own


class Review(Figures):
    """A review file holds the verdict on every move of one seat."""

    verdicts: list[Verdict]


class Reviews:
    """The cache keeps a file for each reviewed seat, named after the game's last digest."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[Path, Figures] = {}

    def verdicts(self, digest: str, seat: int) -> list[Verdict]:
        with contextlib.suppress(*_DAMAGE):
            review = msgspec.json.decode(self._path(digest, seat).read_bytes(), type=Review)
            return review.verdicts if review.version == VERSION else []
        return []

    def figures(self, digest: str, seat: int) -> Figures | None:
        """Return the figures, unless they are an earlier judge's, which cannot be compared with today's."""
        path = self._path(digest, seat)
        if path not in self._known:
            with contextlib.suppress(*_DAMAGE):
                figures = msgspec.json.decode(path.read_bytes(), type=Figures)
                if figures.version == VERSION:
                    self._known[path] = figures
        return self._known.get(path)

    def accuracy(self, digest: str, seat: int) -> float | None:
        figures = self.figures(digest, seat)
        return figures.accuracy if figures else None

    def keep(self, digest: str, seat: int, verdicts: list[Verdict], *, has_exercises: bool = False) -> None:
        both, kinds = accuracy(verdicts), Counter(kind_of(each) for each in verdicts if each.is_error)
        path, figures = self._path(digest, seat), (VERSION, both.overall, *both, dict(kinds), has_exercises)
        self._known[path] = Figures(*figures)
        with contextlib.suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            write_file(path, msgspec.json.encode(Review(*figures, verdicts)))

    def _path(self, digest: str, seat: int) -> Path:
        return self._folder / f"{digest}-{seat}.json"
