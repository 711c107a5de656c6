"""Games without a review by today's judge get one here, so that the charts have all of the past."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from chromafall import BadReplay
from chromafall_app.background import in_background
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.records import StoredGame
from chromafall_app.storage.store import Store
from chromafall_app.study.reviewer import Reviewer, reviewer_of


def _read(path: Path) -> PlayedGame | None:
    try:
        return PlayedGame.read(path)
    except BadReplay:
        return None  # the game then has no point on the chart


class CatchUp(QObject):
    """This object reviews one game at a time in the background, the newest first, and tries each once."""

    reviewed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._tried, self._working = store, set[Path](), False
        self._waiting: list[Path] = []
        self._reviewer: Reviewer | None = None

    @property
    def left(self) -> int:
        return len(self._waiting) + self._working

    def review(self, runs: Sequence[StoredGame]) -> None:
        figures = self._store.reviews.figures
        self._waiting = [
            run.path
            for run in runs
            if run.path
            and run.path not in self._tried
            and run.summary.result["moves"]
            and not ((known := figures(run.summary.digest, run.summary.own_seat)) and known.has_exercises)
        ]
        if not self._working:
            self._start_next()

    def stop(self) -> None:
        self._waiting = []
        if self._reviewer:
            self._reviewer.leave()

    def _start_next(self) -> None:
        self._working, self._reviewer = bool(self._waiting), None
        if self._working:
            self._tried.add(path := self._waiting.pop())
            in_background(self, partial(_read, path), self._start_review)

    def _start_review(self, game: PlayedGame | None) -> None:
        if game is None:
            self._start_next()
            self.reviewed.emit()
            return
        self._reviewer = reviewer_of(self._store, game, game.summary().own_seat)
        self._reviewer.advanced.connect(self._follow)
        self._reviewer.start()

    def _follow(self) -> None:
        if self._reviewer and self._reviewer.done:
            self._reviewer.advanced.disconnect(self._follow)
            self._start_next()
            self.reviewed.emit()
