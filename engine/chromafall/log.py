"""What a session is started from, and the entries that it logs. A replay file holds just these."""

from typing import Annotated, NamedTuple

import msgspec

MAX_TIME = 1000 * 3_600_000
MAX_SEED = 2**64 - 1

Time = Annotated[int, msgspec.Meta(ge=0, le=MAX_TIME)]


class Command(NamedTuple):
    time: Time
    player: int
    action: str


class Note(msgspec.Struct, frozen=True, tag_field="do", tag=str.lower):
    time: Time


class Check(Note, frozen=True):
    digest: str
    score: int


class Undo(Note, frozen=True):
    pass


class Redo(Note, frozen=True):
    pass


class Hint(Note, frozen=True):
    player: int = 0


class Pace(Note, frozen=True):
    percent: Annotated[int, msgspec.Meta(ge=1, le=100)]


class End(Note, frozen=True):
    """The player ended the game."""


AnyNote = Check | Undo | Redo | Hint | Pace | End
Entry = Command | AnyNote


class Start(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where a game starts, if not at the beginning: a set board, then commands played up to a time."""

    board: tuple[str, ...] = ()
    commands: tuple[Command, ...] = ()
    time: Time = 0
    hand: tuple[str, ...] = ()  # of a puzzle
    target: int = 0
