"""A cue asks for a sound effect. Anything may make one without loading the synthesiser."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

RATE = 44_100
HIGHEST_STEP = 12
WIDEST_PAN = 0.7


class Cue(NamedTuple):
    """A cue names a recipe in `sounds.toml`, and says how and when to play it."""

    name: str
    step: int = 0  # up the scale, from 1, as for the passes of a chain
    delay: int = 0  # ms
    pan: float = 0  # from -1 at the left to 1 at the right


def pan_of(columns: Iterable[float], width: int) -> float:
    """Return the pan of something that happens in these columns of a board."""
    columns = list(columns)
    return WIDEST_PAN * (2 * fmean(columns) / (width - 1) - 1) if columns else 0


class _Requests(QObject):
    """Widgets have no `App`, so they ask for their sounds through this object."""

    cue = Signal(str)
    speech = Signal(int)  # is under way, for about so many ms


requests = _Requests()
