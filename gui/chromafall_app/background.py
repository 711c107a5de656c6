"""Slow work runs on another thread, and its result is handed back on the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

T = TypeVar("T")


class _Workers(QObject):
    """This class owns the threads, and remembers who is waiting for each result.

    Only the window's thread touches the table of those who wait.
    """

    _finished = Signal(object)

    def __init__(self) -> None:
        super().__init__(application := QCoreApplication.instance())
        self._threads = ThreadPoolExecutor()
        self._waiting: dict[Future[Any], tuple[QObject, Callable[[Any], object]]] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        assert application
        application.aboutToQuit.connect(lambda: self._threads.shutdown(wait=False, cancel_futures=True))

    def submit(self, owner: QObject, work: Callable[[], T], then: Callable[[T], object]) -> None:
        future = self._threads.submit(work)
        self._waiting[future] = owner, then
        future.add_done_callback(self._report)

    def _report(self, future: Future[Any]) -> None:
        if not future.cancelled() and shiboken6.isValid(self):  # or the program is ending
            self._finished.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        owner, then = self._waiting.pop(future)
        result = future.result()  # an error in the work is raised here, for the crash handler
        if shiboken6.isValid(owner):
            then(result)


_workers = cache(_Workers)


def in_background(owner: QObject, work: Callable[[], T], then: Callable[[T], object]) -> None:
    """Run `work` on another thread, and give its result to `then` unless the owner has gone by that time.

    `work` must hold no widget: give it a function and plain values, and never a screen's method.
    """
    _workers().submit(owner, work, then)
