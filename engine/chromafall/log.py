"""A session logs these entries, and they are the lines of its replay."""

from typing import Annotated, Literal, NamedTuple

import msgspec

MAX_TIME = 1000 * 3_600_000
MAX_SEED = 2**64 - 1

Time = Annotated[int, msgspec.Meta(ge=0, le=MAX_TIME)]


class Command(NamedTuple):
    """A command is an action that a player took at some time."""

    time: Time
    player: int
    action: str


class Note(msgspec.Struct, frozen=True, tag_field="do", tag=str.lower):
    """A note is any entry that is not a command."""

    time: Time


class Check(Note, frozen=True):
    """The game must have this digest and score here."""

    digest: str
    score: int


class Undo(Note, frozen=True):
    """The player took back a move."""


class Redo(Note, frozen=True):
    """The player took back an undo."""


class Hint(Note, frozen=True):
    """A player was shown a hint."""

    player: int = 0


class Pace(Note, frozen=True):
    """The wall clock is scaled from here on."""

    percent: Annotated[int, msgspec.Meta(ge=1, le=100)]


class Aid(Note, frozen=True):
    """From here on, whole moves are chosen by a scan or by pointing."""

    name: Literal["switches", "pointing"]


class End(Note, frozen=True):
    """The player ended the game."""


AnyNote = Check | Undo | Redo | Hint | Pace | Aid | End
Entry = Command | AnyNote
