"""This module plays Tetcolor or Duo on one board."""

from collections.abc import Sequence
from typing import Self

from chromafall.board import Block, Board
from chromafall.core.options import Options
from chromafall.core.position import board_rows
from chromafall.events import LevelUp
from chromafall.games.falling.pieces import Piece, Spot
from chromafall.games.falling.playfield import FallingPlayfield
from chromafall.games.falling.position import read_pieces, write_piece
from chromafall.games.falls import Fell
from chromafall.games.tetcolor.chain import Chain, Trace
from chromafall.games.tetcolor.dealer import Dealer
from chromafall.games.tetcolor.events import Struck, Wave
from chromafall.games.tetcolor.position import TetcolorPosition
from chromafall.games.tetcolor.variants import Variant
from chromafall.games.tetcolor.view import TetcolorView

UNTIMED = "untimed"
BLOCKS_PER_LEVEL = 50
DANGER_ROWS = 4


class TetcolorPlayfield(FallingPlayfield):
    """Each lock here may start a chain, which plays out step by step before the next piece comes."""

    def __init__(
        self, variant: Variant, seed: int, options: Options, position: TetcolorPosition, player: int = 0
    ) -> None:
        super().__init__(variant.grid, position, player)
        self.resolver = variant.resolver
        self.speed, self.first_level = options.get("speed"), int(options.get("level", 1))
        self.dealer = Dealer(seed, variant.shapes(options), arcade=options["edition"] == "arcade")
        self.trace = Trace()
        self.chain = Chain()
        self.destroyed = position.destroyed
        self.best_move = 0
        self.begin(position.pieces)

    def begin(self, pieces: Sequence[str]) -> None:
        """Bring the first piece. The dealer gives whichever of it and the next are not given."""
        given = read_pieces(pieces, self.board.grid, self.dealer.shapes, in_sight=2)
        self.next: tuple[Piece, ...] = (given[0] if given else self.dealer.deal(self.board.cells),)
        self.bring_next(*given[1:])

    def mode_fields(self) -> list[object]:
        """Return what a mode's own playfield adds to the digest."""
        return []

    @property
    def level(self) -> int:
        return self.first_level + self.destroyed // BLOCKS_PER_LEVEL

    def row_time(self) -> int | None:
        if self.speed == UNTIMED:
            return None
        return max(80, 960 - 60 * int(self.speed or self.level))

    def locked(self, blocks: tuple[Block, ...]) -> None:
        self.trace = Trace(*self.resolver.trace(self.board.cells))
        if self.trace.points:
            self.chain = Chain()

    def next_phase(self) -> None:
        if not self.trace.steps:
            self.follow_move()
            return
        event, self.board, self.trace = self.trace.take(self.resolver, self.board, self.time)
        self.phase_at = self.time + event.lasts
        self.emit(event)
        if not isinstance(event, Fell):
            self.count_hit(event)

    def skip_to_next_move(self, spot: Spot) -> None:
        """Lock the piece at a spot within reach, and run its chain at once, for a learner.

        Only the board, the pieces and the score stay true. No time passes, and no statistics are kept.
        """
        assert self.hand
        cells, points, _, _ = self.resolver.resolve(self.board.changed(self.hand.piece.at(spot)).cells)
        self.board = Board(self.board.grid, cells)
        self.score += points
        self.moves += 1
        self.follow_move()

    def bring_next(self, following: Piece | None = None) -> None:
        [piece] = self.next
        self.bring(piece)
        if self.hand:
            self.next = (following or self.dealer.deal(self.board.cells + bytes(piece.codes)),)

    def count_hit(self, event: Struck | Wave) -> None:
        level = self.level
        self.score += event.points
        self.destroyed += len(event.destroyed)
        self.chain = self.chain.after(event)
        if isinstance(event, Struck) and event.multiplier:
            self.count_pass(len(self.chain.passes))
        self.best_move = max(self.best_move, self.chain.points)
        if self.level > level:
            self.emit(LevelUp(self.time, self.level))

    def view(self) -> TetcolorView:
        return TetcolorView(
            board=self.board,
            score=self.score,
            moves=self.moves,
            over=self.over,
            timed=self.speed != UNTIMED,
            danger=self.board.stack_height() > self.board.height - DANGER_ROWS,
            player=self.players[0],
            hand=self.hand,
            next=self.next,
            level=self.level,
            progress=(self.destroyed % BLOCKS_PER_LEVEL, BLOCKS_PER_LEVEL),
            chain=self.chain,
            shapes=self.dealer.shapes,
            odds=self.dealer.odds,
            resolver=self.resolver,
        )

    def figures(self) -> dict[str, int]:
        return {
            "level": self.level,
            "destroyed": self.destroyed,
            "best_chain": len(self.chains),
            "best_move": self.best_move,
        }

    def position(self) -> TetcolorPosition:
        assert self.hand
        return TetcolorPosition(
            board=board_rows(self.board),
            moves=self.moves,
            score=self.score,
            pieces=tuple(write_piece(piece, self.board.grid) for piece in (self.hand.piece, *self.next)),
            destroyed=self.destroyed,
        )

    def clone(self) -> Self:
        clone = super().clone()
        clone.dealer = self.dealer.copy()
        return clone
