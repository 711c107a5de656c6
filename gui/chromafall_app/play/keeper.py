"""Keeps a live game's file up to date. If it cannot, the game goes on, and the player is told."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from chromafall.replay.writer import Recorder


class Keeper(QObject):
    trouble = Signal(str)  # empty once saving works again

    def __init__(self, recorder: Recorder, parent: QObject) -> None:
        super().__init__(parent)
        self.recorder = recorder
        self.problem = ""
        self._session = recorder.session
        self._kept = self._progress()
        self._closed = False

    def keep_up(self) -> None:
        """Write after every lock and every score."""
        if self._kept != self._progress():
            self._kept = self._progress()
            self._try(self.recorder.write)

    def save_now(self) -> None:
        self._session.check()
        self._try(self.recorder.write)

    def close(self) -> None:
        self._try(self.recorder.close)
        self._closed = not self.problem

    def _progress(self) -> tuple[int, int]:
        return self._session.state.moves, self._session.state.score

    def _try(self, write: Callable[[], None]) -> None:
        # A game left before its first move is not worth a file.
        if self._closed or not self._session.state.moves:
            return
        try:
            write()
            self.problem = ""
        except OSError as error:
            text = self.tr("This game is not being saved: the replays folder cannot be written ({0}).")
            self.problem = text.format(error.strerror)
        self.trouble.emit(self.problem)
