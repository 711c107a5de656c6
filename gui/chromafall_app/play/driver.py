"""Runs a session on the wall clock. It sleeps until something is due."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from chromafall.events import Event
from chromafall.log import MAX_TIME
from chromafall.session import Session
from chromafall_app.play.controls import Controls

FROZEN_AFTER = 700  # ms of lateness that mean the process was not running


def clocks() -> tuple[int, int]:
    """Steady time, and calendar time, in ms. Only the second counts a suspend on every system."""
    return time.perf_counter_ns() // 10**6, time.time_ns() // 10**6


class Driver(QObject):
    told = Signal(object)  # a list of events
    ticked = Signal()
    froze = Signal()

    def __init__(self, session: Session, controls: Controls, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.controls = controls
        self.running = False
        self.now = session.state.time  # the game's clock, which runs on past the end for the last effects
        self.frame_due: int | None = None  # set by whoever animates
        self._moves = session.state.moves
        self._read = clocks()
        self._wake_at: int | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def start(self) -> None:
        self.running, self._read, self._wake_at = True, clocks(), None
        self.tick()

    def stop(self) -> None:
        self.running = False
        self._timer.stop()
        self.controls.release_all()

    def tick(self) -> None:
        if self.catch_up():
            self.finish()

    def catch_up(self) -> bool:
        """Bring the game to the present. False if it is not running, or has just been found frozen."""
        if not self.running:
            return False
        before, self._read = self._read, clocks()
        passed = [after - earlier for earlier, after in zip(before, self._read, strict=True)]
        if self._wake_at is not None and self.now + max(passed) - self._wake_at > FROZEN_AFTER:
            self.stop()
            self.froze.emit()
            return False
        self.now = min(self.now + passed[0], MAX_TIME)
        while (due := self.controls.due()) is not None and due <= self.now:
            self._tell(self.session.advance(max(due, self.session.state.time)))
            if action := self.controls.take(due):
                self.act(action)
        self._tell(self.session.advance(self.now))
        return self.running

    def act(self, action: str) -> None:
        """Between `catch_up` and `finish`."""
        self._tell(self.session.act(action))

    def finish(self) -> None:
        """Let the screen draw, and sleep until the next thing that is due."""
        self.ticked.emit()
        waits = (self.session.deadline(), self.controls.due(), self.frame_due)
        self._wake_at = min((due for due in waits if due is not None), default=None)
        if self.running and self._wake_at is not None:
            self._timer.start(max(0, self._wake_at - self.now - (clocks()[0] - self._read[0])))
        else:
            self._timer.stop()

    def _tell(self, events: list[Event]) -> None:
        if self.session.state.moves != self._moves:
            self._moves = self.session.state.moves
            self.controls.end_move()
        if events:
            self.told.emit(events)
