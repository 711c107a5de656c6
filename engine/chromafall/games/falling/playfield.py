"""A falling playfield has steering, gravity and the lock delay."""

from abc import abstractmethod

from chromafall.board import Block, Grid
from chromafall.core.playfield import Playfield, Refusal
from chromafall.games.falling.events import Appeared, Dropped, Locked, Moved
from chromafall.games.falling.pieces import DOWN, HARD_DROP, STEPS, Piece, Spot
from chromafall.games.falling.position import FallingPosition
from chromafall.games.falling.view import FallingView, InHand

ACTIONS = (*STEPS, HARD_DROP)
LOCK_DELAY = 500
MAX_RESTARTS = 15
CLEAR_TIME = 250
COLLAPSE_TIME = 150


class FallingPlayfield(Playfield):
    """One player steers falling pieces here. A game adds what is dealt, and what a lock does."""

    def __init__(self, grid: Grid, position: FallingPosition, player: int) -> None:
        super().__init__(grid.parse(position.board), (player,), index=player, moves=position.moves)
        self.score = position.score
        self.hand: InHand | None = None
        self.resting = False
        self.fall_at = 0  # when gravity next pulls, while the piece is in the air
        self.lock_at = 0  # from when it locks if it rests; this runs on in the air, so hopping cannot stall
        self.lowest_rest = grid.height
        self.restarts = 0
        self.phase_at = 0  # when the game goes on, while there is no piece

    @abstractmethod
    def row_time(self) -> int | None:
        """Return the ms that a row takes, or None in untimed play."""

    @abstractmethod
    def locked(self, blocks: tuple[Block, ...]) -> None:
        """Follow a lock, whose blocks are on the board by now."""

    @abstractmethod
    def next_phase(self) -> None:
        """Go on at `phase_at`: set a later one, bring a piece, or lose."""

    @abstractmethod
    def bring_next(self) -> None:
        """Bring the piece that is next."""

    def follow_move(self) -> None:
        """Go on from a move that has played out."""
        self.bring_next()

    @abstractmethod
    def view(self) -> FallingView: ...

    def dropped(self, rows: int, *, hard: bool) -> None:
        """Follow a drop by the player, of so many rows."""

    def resume(self, hand: InHand) -> None:
        """Give back a piece that waited through a clear, with fresh timers but no more restarts."""
        self.lowest_rest = self.board.height
        self._arrive(hand, hand.spot, fell=True)

    def bring(self, piece: Piece) -> None:
        self.hand = InHand.enter(piece, self.board)
        if self.hand is None:
            self.lose("top_out")
            return
        self.resting, self.restarts, self.lowest_rest = False, 0, self.board.height
        self._arrive(self.hand, self.hand.spot, fell=True)
        self.emit(Appeared(self.time, piece.at(self.hand.spot)))

    def act(self, player: int, action: str) -> None:
        hand = self.hand
        if action not in ACTIONS:
            raise Refusal("unknown")
        if hand is None:
            raise Refusal("no_piece")
        if action == HARD_DROP:
            landing = hand.mover.landing(hand.spot)
            rows, blocks = hand.spot[1] - landing[1], hand.piece.at(landing)
            self.dropped(rows, hard=True)
            self.emit(Dropped(self.time, rows, blocks))
            self._lock(blocks)
            return
        step = STEPS.index(action)
        spot = hand.mover.step(hand.spot, step)
        if spot is None:
            raise Refusal("blocked")
        was_resting, had_rested = self.resting, self.lowest_rest
        self._arrive(hand, spot, fell=step == DOWN)
        touching = was_resting or (self.resting and self.lowest_rest == had_rested)
        if step == DOWN:
            self.dropped(1 if hand.on_new_row else 0, hard=False)
        elif touching and self.restarts < MAX_RESTARTS:
            self.restarts += 1
            self.lock_at = self.time + LOCK_DELAY
        self.emit(Moved(self.time, action))

    def deadline(self) -> int | None:
        if self.hand is None:
            return self.phase_at
        if self.row_time() is None:
            return None
        return max(self.lock_at, self.time) if self.resting else self.fall_at

    def fire(self) -> None:
        hand = self.hand
        if hand is None:
            self.next_phase()
        elif spot := hand.mover.step(hand.spot, DOWN):
            self._arrive(hand, spot, fell=True)
            self.emit(Moved(self.time, "gravity"))
        else:
            self._lock(hand.piece.at(hand.spot))

    def to_move(self) -> tuple[int, ...]:
        return self.players if self.hand else ()

    def points(self, player: int) -> int:
        return self.score

    def stop(self) -> None:
        super().stop()
        self.hand = None

    def _arrive(self, hand: InHand, spot: Spot, *, fell: bool) -> None:
        self.hand = InHand(hand.piece, hand.mover, spot)
        if fell or self.resting:
            self.fall_at = self.time + (self.row_time() or 0)
        self.resting = hand.mover.step(spot, DOWN) is None
        # A landing after a hop is paid for by the restart that the hop took.
        if self.resting and (spot[1] < self.lowest_rest or (fell and self.restarts < MAX_RESTARTS)):
            self.lowest_rest = min(self.lowest_rest, spot[1])
            self.lock_at = self.time + LOCK_DELAY

    def _lock(self, blocks: tuple[Block, ...]) -> None:
        self.hand = None
        self.board = self.board.changed(blocks)
        self.moves += 1
        self.phase_at = self.time
        self.emit(Locked(self.time, blocks))
        self.locked(blocks)
