"""Drop's playfield is one chute that all the players share."""

from collections.abc import Sequence
from typing import Any

import msgspec

from chromafall.board import Block, Board
from chromafall.core.match import Match
from chromafall.core.playfield import Figure, Playfield, Refusal
from chromafall.core.position import board_rows
from chromafall.games.drop import trace
from chromafall.games.drop.actions import read_action
from chromafall.games.drop.bag import Bag
from chromafall.games.drop.events import Matched, Overflowed, Played, Ready, Selected, Settled
from chromafall.games.drop.players import PlayerState
from chromafall.games.drop.position import DropPosition
from chromafall.games.drop.resolve import write_bumpers
from chromafall.games.drop.spheres import FLIP, ROWS, SWAP, WIPE, Release
from chromafall.games.drop.view import DropView
from chromafall.kernels import drop

DANGER_ROWS = 2
CATCH_UP_TIME = 300  # in which the picture shows all of an instant release


class DropPlayfield(Playfield):
    """This holds the chute, the bag and the players' queues, and makes releases. The mode says who moves."""

    def __init__(
        self,
        board: Board,
        resolver: drop.ReleaseResolver,
        player_states: tuple[PlayerState, ...],
        bag: Bag,
        moves: int,
    ) -> None:
        super().__init__(board, tuple(range(len(player_states))), moves=moves)
        self.resolver = resolver
        self.player_states = player_states
        self.bag = bag
        self.bag_has_surges = False  # when it is full
        self.surge_kinds: tuple[int, ...] = (WIPE, SWAP, FLIP)
        self.instant = False  # whether a release's steps all happen at once, so that nobody waits for them
        self.movers: tuple[int, ...] = ()
        self.turn = 0  # whose turn it is, or whose release was the last
        self.steps: tuple[trace.Step, ...] = ()  # of a release, still to come
        self.phase_at: int | None = None  # when the next of them is due
        self.overflowed: int | None = None
        self.cleared = 0

    def act(self, player: int, action: str) -> None:
        release, slot = read_action(action, self.player_states[player].queue)
        if release is None:
            self.change(player, selected=slot)
            self.emit(Selected(self.time, player))
        elif player not in self.movers:
            raise Refusal("not_ready")
        elif slot is None and not (self.player_states[player].surges and release.what in self.surge_kinds):
            raise Refusal("no_surge")
        else:
            self.release(player, release, slot)

    def let_move(self, player: int) -> None:
        """Let a player make one release."""
        self.movers = tuple(sorted((*self.movers, player)))
        self.emit(Ready(self.time, player))

    def give_turn(self, player: int) -> None:
        self.turn = player
        self.let_move(player)

    def release(self, player: int, release: Release, slot: int | None, *, forced: bool = False) -> None:
        """Release the sphere from a slot in the player's queue, or without a slot use a surge."""
        self.emit(Played(self.time, player, forced))
        self._spend(player, slot)
        steps = trace.of_release(self.resolver, self.board, release)
        if steps is None:
            self.overflowed = player
            self.emit(Overflowed(self.time, Block(release.lane, ROWS, release.what)))
            self.lose("overflow")
        else:
            self.draw(player)
            self._play_steps(steps)

    def skip_to_next_move(self, player: int, release: Release, slot: int | None) -> None:
        """Do as `release` and settle at once, for a learner. No time passes, and no statistics are kept."""
        cells, points, _, overflows = self.resolver.play(self.board.cells, [release])
        if overflows:
            self.release(player, release, slot)
            return
        self._spend(player, slot, points)
        self.draw(player)
        self.board, self.phase_at = Board(self.board.grid, cells), self.time

    def raise_floor(self, row: Sequence[int]) -> None:
        """Push a row of spheres in from beneath."""
        pushed_out = self.board.stack_height() == ROWS
        self._play_steps(trace.of_rise(self.resolver, self.board, row))
        if pushed_out:
            self.lose("floor")

    def change(self, player: int, **values: Any) -> None:
        """Change some fields of a player's state."""
        self._put(player, self.player_states[player]._replace(**values))

    def deadline(self) -> int | None:
        return self.phase_at

    def fire(self) -> None:
        if self.steps:
            self._play_steps(self.steps)
        else:
            self.phase_at = None
            self.emit(Settled(self.time))

    def stop(self) -> None:
        super().stop()
        self.movers = ()

    def to_move(self) -> tuple[int, ...]:
        return self.movers

    def points(self, player: int) -> int:
        return self.player_states[player].points

    def view(self) -> DropView:
        return DropView(
            board=self.board,
            score=max(player_state.points for player_state in self.player_states),
            moves=self.moves,
            over=self.over,
            timed=False,
            danger=self.board.stack_height() > ROWS - DANGER_ROWS,
            player_states=self.player_states,
            movers=self.movers,
            surge_kinds=self.surge_kinds,
            resolver=self.resolver,
            bag_has_surges=self.bag_has_surges,
            turn=None if self.instant else self.turn,
        )

    def position(self) -> DropPosition:
        return DropPosition(
            board=board_rows(self.board),
            moves=self.moves,
            points=tuple(player_state.points for player_state in self.player_states),
            bumpers=write_bumpers(self.resolver.bumpers) or None,
        )

    def figures(self) -> dict[str, Figure]:
        return {"cleared": self.cleared, "best_chain": len(self.chains)}

    def _spend(self, player: int, slot: int | None, points: int = 0) -> None:
        self.turn, self.movers = player, tuple(mover for mover in self.movers if mover != player)
        self.moves += 1
        state = self.player_states[player]
        queue, points = state.queue, state.points + points
        if slot is None:
            self.change(player, surges=state.surges - 1, points=points)
        else:
            self.change(player, queue=queue[:slot] + queue[slot + 1 :], selected=slot, points=points)

    def _play_steps(self, steps: tuple[trace.Step, ...]) -> None:
        if self.instant:
            whole = max(CATCH_UP_TIME, sum(step.lasts for step in steps))
            for step in steps:
                self._take(msgspec.structs.replace(step, lasts=max(1, step.lasts * CATCH_UP_TIME // whole)))
        else:
            self.steps, self.phase_at = steps[1:], self.time + steps[0].lasts
            self._take(steps[0])

    def _take(self, step: trace.Step) -> None:
        self.emit(msgspec.structs.replace(step, time=self.time))
        self.board = self.board.changed(step.changes())
        if points := trace.points_of(step):
            self.change(self.turn, points=self.points(self.turn) + points)
            if isinstance(step, Matched):
                self.cleared += len(step.gone)
                self.count_pass(step.multiplier.bit_length())

    def draw(self, player: int) -> None:
        """Fill a player's queue from the bag."""
        player_state, self.bag = self.bag.fill(self.player_states[player])
        self._put(player, player_state)

    def _put(self, player: int, player_state: PlayerState) -> None:
        self.player_states = (*self.player_states[:player], player_state, *self.player_states[player + 1 :])


def chute_of(match: Match) -> DropPlayfield:
    """Return the one playfield of a match of Drop."""
    playfield = match.playfields[0]
    assert isinstance(playfield, DropPlayfield)
    return playfield
