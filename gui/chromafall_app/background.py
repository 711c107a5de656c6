"""Work off the window's thread."""

import contextlib
import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

T = TypeVar("T")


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
        result = work()
        with contextlib.suppress(RuntimeError):  # it went with its owner
            messenger.done.emit([result])

    threading.Thread(target=run, daemon=True).start()
