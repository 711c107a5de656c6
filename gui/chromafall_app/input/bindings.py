"""A binding says which keys make an action, and how the action repeats while one is held."""

from enum import Enum, auto
from typing import NamedTuple

from chromafall_app.input.keys import key_name

# The actions that are the screen's, not the game's.
PAUSE, UNDO, REDO, HINT, RESTART = SCREEN_ACTIONS = "pause", "undo", "redo", "hint", "restart"
POINT, PLACE = "point", "place"  # the pointer's, where it shows a landing place
READ = "read "  # how the actions begin that read the board aloud


class Repeat(Enum):
    """An action repeats in one of these manners while its key is held."""

    NEVER = auto()
    SLIDE = auto()  # the latest of these that is held wins, and it carries over to the next piece
    DROP = auto()  # stops at the end of the move


class Early(Enum):
    """This says what becomes of a press that is made during a clear or a countdown."""

    LOST = auto()  # a drop, or anything else that the player must see the piece to mean
    KEPT = auto()
    KEPT_FIRST = auto()  # it changes the piece, so the other kept presses come after it


class Binding(NamedTuple):
    """A binding holds an action, its name for the player, and the keys and gamepad buttons that make it."""

    action: str
    name: str
    keys: tuple[int, ...]
    repeat: Repeat = Repeat.NEVER
    key_set: int = 0  # people who share a keyboard repeat apart; each gamepad has one below 0
    guarded: bool = False  # whether the guard against an accidental drop applies
    early: Early = Early.LOST
    makes: tuple[str, ...] = ()  # the actions that it stands for, if it is not one itself
    all_the_way: bool = False  # whether it is made again and again until the game refuses it
    straight_only: bool = False  # whether a gamepad's diagonal leaves it out
    short_name: str = ""  # where it need not be told from other people's keys

    @property
    def is_for_the_game(self) -> bool:
        """This is False for pause, undo and the like, which the screen handles."""
        return self.action not in SCREEN_ACTIONS and not self.action.startswith(READ)

    @property
    def is_from_a_pad(self) -> bool:
        return self.key_set < 0

    @property
    def key(self) -> int | None:
        """This is the first of its keys, which is the one that labels on screen show."""
        return next(iter(self.keys), None)

    @property
    def key_name(self) -> str:
        return key_name(self.key)
