"""The falling games share these modes: a time attack, and a puzzle with set pieces."""

from dataclasses import replace

import msgspec

from chromafall.core.match import Match
from chromafall.core.mode import Mode
from chromafall.core.playfield import Figure
from chromafall.core.puzzle import MOST_STARS, SOLVED, STUCK, Puzzle
from chromafall.events import Event
from chromafall.games.falling.events import Settled
from chromafall.games.falling.playfield import FallingPlayfield
from chromafall.games.falling.position import FallingPosition
from chromafall.games.falling.view import FallingView

ENDLESS, TIME_ATTACK = "endless", "time-attack"
ATTACK_TIME = 120_000


class TimeAttack(Mode):
    """The game ends at 0:00, or as soon after that as a running chain has been counted."""

    def __init__(self, position: FallingPosition) -> None:
        self.ends_at = min(position.time_left or ATTACK_TIME, ATTACK_TIME)

    def react(self, match: Match, event: Event) -> None:
        if match.time < self.ends_at:
            super().react(match, event)

    def deadline(self, match: Match) -> int | None:
        is_due = match.time < self.ends_at or self._can_end(match)
        return max(self.ends_at, match.time) if is_due else None

    def fire(self, match: Match) -> None:
        if self._can_end(match):
            match.end("time")

    def extend_view(self, match: Match, view: FallingView) -> FallingView:
        return replace(view, ends_at=self.ends_at)

    def extend_position(self, match: Match, position: FallingPosition) -> FallingPosition:
        return msgspec.structs.replace(position, time_left=self.ends_at - match.time)

    def digest_fields(self) -> list[object]:
        return [self.ends_at]

    @staticmethod
    def _can_end(match: Match) -> bool:
        return bool(match.to_move()) or match.playfields[0].over


class FallingPuzzle(Puzzle, frozen=True):
    """This puzzle has set pieces, and its solution gives each move's blocks as x, y and code."""

    pieces: tuple[str, ...]
    solution: tuple[tuple[tuple[int, int, int], ...], ...]


class SetPieces(Mode):
    """A puzzle ends when its goal is reached, or its pieces have run out."""

    def react(self, match: Match, event: Event) -> None:
        playfield = match.playfields[0]
        assert isinstance(playfield, FallingPlayfield)
        if not isinstance(event, Settled):
            super().react(match, event)
        elif self.is_solved(match):
            match.end(SOLVED)
        elif playfield.view().next:
            playfield.bring_next()
        else:
            match.end(STUCK)

    def is_solved(self, match: Match) -> bool:
        return not any(match.board.cells)

    def figures(self, match: Match) -> dict[str, Figure]:
        return {"stars": MOST_STARS if match.ending == SOLVED else 0}
