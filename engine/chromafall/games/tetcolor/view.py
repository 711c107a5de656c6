"""What a player sees of Tetcolor and Duo."""

from dataclasses import dataclass, field

from chromafall.board import Board, Place
from chromafall.games.falling.view import FallingView, InHand
from chromafall.games.spec import Placement, Preview
from chromafall.games.tetcolor.chain import Chain
from chromafall.kernels import Resolver, Shape


@dataclass(frozen=True)
class TetcolorView(FallingView):
    chain: Chain  # the one that is running, or else the last one
    shapes: tuple[Shape, ...] = field(repr=False)  # that this game deals
    resolver: Resolver = field(repr=False, compare=False)

    @property
    def lined_up(self) -> set[Place]:
        """The blocks that the first pass would find after a hard drop."""
        lines = self.resolver.lines(self.board.changed(self.ghost).cells) if self.hand else ()
        return {(x + dx * step, y + dy * step) for x, y, dx, dy, length, _ in lines for step in range(length)}

    def preview(self, placement: Placement) -> Preview:
        cells, score, _, _ = self.resolver.resolve(self.board.changed(placement.blocks).cells)
        board = Board(self.board.field, cells)
        return Preview(board, score, InHand.enter(self.next[0], board) is None)
