"""An earlier judge's reviews are made again, so that the chart of accuracy keeps its past."""

import contextlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from chromafall import BadReplay, review
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.records import StoredGame
from chromafall_app.storage.reviews import Reviews
from chromafall_app.ui.background import in_background


def _review_again(cache: Reviews, path: Path, seat: int) -> None:
    with contextlib.suppress(BadReplay, OSError):  # the game then has no dot
        session = PlayedGame.read(path).session
        verdicts = review.judge_all(session.spec, review.decisions(session, seat), threads=1)
        cache.keep(session.digest(), seat, verdicts)


class OldReviews(QObject):
    """This object reviews one game at a time in the background, the newest first, and tries each once."""

    renewed = Signal()

    def __init__(self, cache: Reviews, parent: QObject) -> None:
        super().__init__(parent)
        self._cache, self._tried, self._working = cache, set[Path](), False
        self._waiting: list[tuple[Path, int]] = []

    def renew(self, runs: Sequence[StoredGame]) -> None:
        self._waiting = [
            (run.path, run.summary.own_seat)
            for run in runs
            if run.path
            and run.path not in self._tried
            and self._cache.is_outdated(run.summary.digest, run.summary.own_seat)
        ]
        if not self._working:
            self._start_next()

    def _start_next(self) -> None:
        self._working = bool(self._waiting)
        if self._working:
            path, seat = self._waiting.pop()
            self._tried.add(path)
            in_background(self, partial(_review_again, self._cache, path, seat), self._finished)

    def _finished(self, _: None) -> None:
        self._start_next()
        self.renewed.emit()
