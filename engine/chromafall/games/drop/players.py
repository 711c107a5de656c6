"""This module holds what each player of Drop has, and makes the final audit of it."""

from collections.abc import Sequence
from typing import NamedTuple

from chromafall.board import Board
from chromafall.games.drop.spheres import LANES, ROWS, heights

SURGE_BONUS = 150
LOWEST_BONUS = 500
TOP_ROW_FINE = -100


class PlayerState(NamedTuple):
    """A player's state is their spheres, surges, lanes and points."""

    queue: tuple[int, ...] = ()
    surges: int = 0
    size: int = 0  # that the queue is drawn back to
    lanes: tuple[int, ...] = ()
    points: int = 0
    selected: int = 0  # the slot in the queue that the sand timer would release
    ready_at: int = 0  # in Sprint

    def without(self, what: int) -> "PlayerState":
        """Return this state once a sphere or a surge has been played, and before anything is drawn."""
        if what not in self.queue:
            return self._replace(surges=self.surges - 1)
        slot = self.queue.index(what)
        return self._replace(queue=self.queue[:slot] + self.queue[slot + 1 :])


class Audit(NamedTuple):
    """An audit is one player's final reckoning: their points, bonuses, fine and place in the ranking."""

    points: int
    surges: int
    lowest: int
    top_row: int
    overflowed: bool
    place: int = 1

    @property
    def total(self) -> int:
        return self.points + self.surges + self.lowest + self.top_row


def lanes_of(seat: int, players: int) -> tuple[int, ...]:
    """Return the lanes that a seat owns. The owned lanes are in the middle of the chute."""
    each = LANES // players
    first = (LANES - each * players) // 2 + seat * each
    return tuple(range(first, first + each))


def audit(
    board: Board, player_states: Sequence[PlayerState], overflowed: int | None, *, pooled: bool
) -> tuple[Audit, ...]:
    tops = heights(board)
    own = [[tops[lane] for lane in player_state.lanes] for player_state in player_states]
    lowest = min(map(sum, own)) if len(own) > 1 else None  # everyone owns as many lanes
    lines = [
        Audit(
            player_state.points,
            SURGE_BONUS * player_state.surges,
            LOWEST_BONUS if sum(own[seat]) == lowest else 0,
            TOP_ROW_FINE * own[seat].count(ROWS),
            seat == overflowed,
        )
        for seat, player_state in enumerate(player_states)
    ]
    ranks = [() if pooled else (not line.overflowed, line.total) for line in lines]
    places = (1 + sum(other > rank for other in ranks) for rank in ranks)
    return tuple(line._replace(place=place) for line, place in zip(lines, places, strict=True))
