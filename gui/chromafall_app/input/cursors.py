"""A press becomes the game's own actions here, through a cursor in a game that has one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from chromafall.bots import BOTS, FILE_BOTS
from chromafall.core.match import Match
from chromafall.core.options import Options
from chromafall.core.view import Placement, View
from chromafall.events import Event
from chromafall.replay.header import Seat
from chromafall_app.input.bindings import Binding


class PlaySetup(NamedTuple):
    """The setup says how a game is being played: by whom, with which keys, and whether it is live."""

    options: Options
    seats: Sequence[Seat] = (Seat(),)
    best: int | None = None  # None for a game that cannot be a record
    practice: bool = False
    live: bool = True  # False in a replay
    keys: Mapping[str, Binding] = {}  # by action
    pauses: bool = True  # False in a lesson
    pointing: bool = False  # whether the pointer shows where a falling piece is to land
    buttons: bool = True  # whether the button row and the key legend are shown

    def bots(self) -> dict[int, str]:
        known = BOTS.keys() | FILE_BOTS.keys()
        return {
            n: seat.name for n, seat in enumerate(self.seats) if seat.kind == "bot" and seat.name in known
        }

    def people(self) -> list[int]:
        """Return the seats that take presses."""
        return [seat for seat in range(len(self.seats)) if self.live and seat not in self.bots()]


class Advice(NamedTuple):
    """Advice is a hint as the player gets it: a sentence, and perhaps a placement to mark on the board."""

    words: str
    placement: Placement | None = None
    why: str = ""  # the part of the words that does not depend on what is left to press


class Cursors(QObject):
    """Cursors keep track of what the players point at, and turn their presses into actions.

    This base class has no cursor: one player's presses are the game's actions.
    """

    sounded = Signal(object)  # the cue of a cursor that moves
    changed = Signal()  # something has changed that is shown, but is no part of the game

    def __init__(self, setup: PlaySetup) -> None:
        super().__init__()
        self.setup = setup
        self.people = setup.people()  # the seats that take presses
        self.advice: Advice | None = None
        self.offered: Placement | None = None  # the move that a scan or the pointer is on

    def give_to(self, seats: Sequence[int]) -> None:
        """Let these seats try a move in a replay, whose clock stands still."""
        self.people = list(seats)

    def take(self, press: str, match: Match) -> list[tuple[int, str]]:
        """Return the actions that a press makes, each with its player."""
        return [(self.people[0], press)] if self.people else []

    def can_steer(self, match: Match) -> bool:
        """Return whether there is anything to steer now. If not, a move or a turn waits until there is."""
        return bool(match.playfield_of(next(iter(self.people), 0)).to_move())

    def take_ready(self, match: Match) -> tuple[int, str] | None:
        """Return one action that `take` held back and that the game is now ready for, with its player."""
        return None

    def from_pad(self, press: str, pad: int) -> str:
        """Return what the press means when it comes from this gamepad."""
        return press

    def follow(self, event: Event) -> None:
        """Take note of what has happened in the game."""

    def see(self, view: View) -> None:
        """Take note of the view that is about to be shown."""

    def offer(self, placement: Placement | None) -> None:
        self.offered = placement
        self.changed.emit()

    def scan_key(self, placement: Placement) -> tuple[object, ...] | None:
        """Return the groups that a move is in for a scan, the widest first, in values that sort.

        None says that only the action before the move is offered.
        """
        xs = [block.x for block in placement.blocks]
        return None if placement.first else (min(xs), placement.blocks)

    def note_pause(self) -> None:
        """Take note that the game has paused."""

    def advise(self, advice: Advice | None) -> None:
        if advice or self.advice:
            self.advice = advice
            self.changed.emit()
