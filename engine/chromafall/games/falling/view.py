"""This module shows what a player can see of a falling-piece game, and finds the routes of its moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chromafall.board import Block, Board
from chromafall.core.view import Placement, View, player_or
from chromafall.errors import IllegalMove
from chromafall.events import Event
from chromafall.games.cells import COLOUR_NAMES, colour_of
from chromafall.games.falling.events import Locked
from chromafall.games.falling.pieces import DOWN, HARD_DROP, STEPS, Piece, Spot
from chromafall.kernels import PieceMover


def _actions(steps: Sequence[int]) -> list[str]:
    return [*(STEPS[step] for step in steps), HARD_DROP]


class InHand(NamedTuple):
    """This is the piece that the player is steering, with where it is now."""

    piece: Piece
    mover: PieceMover
    spot: Spot

    @classmethod
    def enter(cls, piece: Piece, board: Board) -> "InHand | None":
        """Put a piece at the top of the board, or return None if it has no room there."""
        mover = PieceMover(board.width, board.height, board.cells, piece.shape)
        spot = mover.spawn_spot()
        return None if spot is None else cls(piece, mover, spot)

    @property
    def on_new_row(self) -> bool:
        """This is false while a kick holds it up, or dropping those rows again would earn endless points."""
        return not self.spot[3]

    def landings(self) -> dict[tuple[Block, ...], Spot]:
        """Return the blocks of each different placement, with a spot that gives them."""
        found: dict[tuple[Block, ...], Spot] = {}
        poses = [sorted(zip(pose, self.piece.codes, strict=True)) for pose in self.piece.shape.poses]
        for spot in self.mover.placements(self.spot):
            left, bottom, turns, _ = spot
            found.setdefault(
                tuple([Block(left + x, bottom + y, code) for (x, y), code in poses[turns]]), spot
            )
        return found

    def route(self, placement: Placement) -> list[str]:
        return _actions(self._steps(placement))

    def route_to(self, spot: Spot) -> list[str]:
        """Do as `route`, for a spot that is known to be within reach."""
        return _actions(self.mover.route(self.spot, spot) or ())

    def drops(self, placement: Placement) -> tuple[int, int]:
        """Return how many rows a placement's route soft-drops, and how many it hard-drops."""
        hand, soft = self, 0
        for step in self._steps(placement):
            if step == DOWN and hand.on_new_row:
                soft += 1
            hand = hand._replace(spot=self.mover.step(hand.spot, step) or hand.spot)
        return soft, hand.spot[1] - self.mover.landing(hand.spot)[1]

    def lifted(self, board: Board) -> "InHand | None":
        """Move the piece to a board that has changed: raised until it is free, or else back at the top."""
        mover = PieceMover(board.width, board.height, board.cells, self.piece.shape)
        x, y, turns, lift = self.spot
        spots = ((x, row, turns, lift) for row in range(y, board.height))
        spot = next(filter(mover.fits, spots), None) or mover.spawn_spot()
        return InHand(self.piece, mover, spot) if spot else None

    def _steps(self, placement: Placement) -> list[int]:
        if len(placement._key) == 4:
            goal = placement._key
            steps = self.mover.route(self.spot, goal)
            if steps is not None and tuple(sorted(self.piece.at(goal))) == placement.blocks:
                return steps
        raise IllegalMove(f"the piece in hand cannot make {placement}: list the placements again")


@dataclass(frozen=True)
class FallingView(View):
    """This view adds the piece in hand, the next pieces and the level."""

    player: int
    hand: InHand | None = field(repr=False)
    next: tuple[Piece, ...]
    level: int
    progress: tuple[int, int]  # towards the next level: so many of so many
    ends_at: int | None = field(default=None, kw_only=True)  # on the game's clock, in a time attack
    is_puzzle: bool = field(default=False, kw_only=True)  # then `next` has all the pieces that are left

    @property
    def has_goal(self) -> bool:
        return self.is_puzzle

    @property
    def to_move(self) -> int | None:
        return self.player if self.hand else None

    @property
    def piece(self) -> tuple[Block, ...]:
        return self.hand.piece.at(self.hand.spot) if self.hand else ()

    @property
    def ghost(self) -> tuple[Block, ...]:
        return self.hand.piece.at(self.hand.mover.landing(self.hand.spot)) if self.hand else ()

    def placements(self, player: int | None = None) -> list[Placement]:
        if self.hand is None or player_or(player, self.player) != self.player:
            return []
        return [
            Placement(blocks, self.player, self.board.grid, spot)
            for blocks, spot in self.hand.landings().items()
        ]

    def actions_for(self, placement: Placement) -> list[str]:
        if self.hand is None:
            raise IllegalMove("the game is over" if self.over else "there is no piece in hand yet")
        return self.hand.route(placement)

    def colour_name(self, code: int) -> str:
        return COLOUR_NAMES[colour_of(code) - 1]

    def placement_made(
        self, player: int, actions: Sequence[str], events: Sequence[Event]
    ) -> Placement | None:
        blocks = next((tuple(sorted(event.blocks)) for event in events if isinstance(event, Locked)), ())
        same = (placement for placement in self.placements(player) if placement.blocks == blocks)
        # Several preparations may give the same blocks, so take the one nearest to what the player did.
        preparations = set(actions) - {*STEPS, HARD_DROP}
        return min(same, key=lambda placement: len(set(placement.first) ^ preparations), default=None)
