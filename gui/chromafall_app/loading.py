"""Starting makes many objects that last, and collecting among them would take a tenth of its time."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading(module: str) -> Iterator[None]:
    """Hold the garbage collector off while a module is first loaded and used, and spare it what that made."""
    if module in sys.modules:
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
