"""Work off the window's thread."""

import contextlib
import gc
import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

T = TypeVar("T")
_threads: set[object] = set()


def hold_collector(work: object, running: bool) -> None:
    """Python collects garbage on whichever thread is running, but a widget may die only on the window's."""
    (_threads.add if running else _threads.discard)(work)
    (gc.disable if _threads else gc.enable)()


class _Messenger(QObject):
    done = Signal(object)

    def __init__(self, owner: QObject, then: Callable[[T], object]) -> None:
        super().__init__(owner)
        self._then: Callable[..., object] = then
        self.done.connect(self._deliver)

    def _deliver(self, result: list[object]) -> None:
        self.deleteLater()
        self._then(result[0])


def in_background(owner: QObject, work: Callable[[], T], then: Callable[[T], object]) -> None:
    """`then` gets the result on the window's thread, unless the owner has gone by that time."""
    messenger = _Messenger(owner, then)

    def run() -> None:
        try:
            result = work()
            with contextlib.suppress(RuntimeError):  # it went with its owner
                messenger.done.emit([result])
        finally:
            hold_collector(work, running=False)

    hold_collector(work, running=True)
    threading.Thread(target=run, daemon=True).start()
