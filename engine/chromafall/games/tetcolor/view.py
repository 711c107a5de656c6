"""This module shows what a player can see of Tetcolor or Duo, and previews the moves there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import msgspec

from chromafall.board import Block, Board, Cell
from chromafall.core.position import Position
from chromafall.core.view import Fact, Outcome, Placement, Preview
from chromafall.games import facts
from chromafall.games.cells import COLOURS, Special, colour_of, special_of
from chromafall.games.falling.pieces import COMPACT, Piece
from chromafall.games.falling.position import FallingPosition
from chromafall.games.falling.view import FallingView, InHand
from chromafall.games.falls import Fell, cleared_by_pass
from chromafall.games.tetcolor.chain import Chain, Trace
from chromafall.games.tetcolor.dealer import SpecialOdds
from chromafall.games.tetcolor.events import Struck
from chromafall.kernels import Shape, search, tetcolor
from chromafall.kernels.tetcolor import ChainResolver

ONE_BLOCK = COMPACT[0]  # which every style deals


@dataclass(frozen=True)
class TetcolorView(FallingView):
    """This view adds the latest chain, and what is needed to work out the next one."""

    chain: Chain  # the one that is running, or else the last one
    shapes: tuple[Shape, ...] = field(repr=False)  # that this game deals
    odds: SpecialOdds = field(repr=False)
    resolver: ChainResolver = field(repr=False, compare=False)

    @property
    def lined_up(self) -> set[Cell]:
        """These are the cells that the first pass would find after a hard drop."""
        lines = self.resolver.lines(self.board.changed(self.ghost).cells) if self.hand else ()
        return {(x + dx * step, y + dy * step) for x, y, dx, dy, length, _ in lines for step in range(length)}

    def foresee(self, placement: Placement) -> Preview:
        cells, score, _, _ = self.resolver.resolve(self.board.changed(placement.blocks).cells)
        board = Board(self.board.grid, cells)
        return Preview(board, score, InHand.enter(self.next[0], board) is None)

    def search(self, placements: Sequence[Placement]) -> search.Search:
        assert self.hand
        board, pieces = self.board, (self.hand.piece, *self.next)
        spots = [placement._key for placement in placements]
        rows_clear = self.resolver.rows_clear
        return tetcolor.make_search(
            board.width, board.height, rows_clear, board.cells, pieces, spots, self.shapes, self.odds
        )

    def outcome(self, placement: Placement) -> Outcome:
        cells, points, passes, _ = self.resolver.resolve(self.board.changed(placement.blocks).cells)
        board = Board(self.board.grid, cells)
        return Outcome(points, passes, any(InHand.enter(piece, board) is None for piece in self.next))

    def cleared(self, placement: Placement) -> tuple[tuple[Cell, ...], ...]:
        board = self.board.changed(placement.blocks)
        trace = Trace(*self.resolver.trace(board.cells))
        steps: list[list[Block] | Fell] = []
        latest: list[Block] = []
        while trace.steps:
            event, board, trace = trace.take(self.resolver, board, 0)
            if isinstance(event, Fell):
                steps.append(event)
            elif isinstance(event, Struck) and event.multiplier:
                steps.append(latest := list(event.destroyed))
            else:
                latest += event.destroyed  # a blast counts with the pass that set it off
        return cleared_by_pass(steps)

    def facts(self, placement: Placement) -> list[Fact]:
        after, points, _ = self.foresee(placement)
        stays = () if points else placement.blocks
        bombs = tuple(
            (x, y - 1)
            for x, y, _ in stays
            if y and Special.BOMB <= special_of(self.board[x, y - 1]) <= Special.MEGA
        )
        places = tuple(dict.fromkeys(each.blocks[0][:2] for each in replace(self, board=after).triggers()))
        return [
            Fact("buried", len(bombs), bombs),
            facts.holes(self.board, after),
            facts.height(after, least=2),
            Fact("openings", len(places), places, is_fault=False),
            facts.touching(
                self.board, placement.blocks, lambda one, other: colour_of(one) == colour_of(other)
            ),
        ]

    def after(self, placement: Placement) -> Self | None:
        board, points, over = self.foresee(placement)
        hand = None if over else InHand.enter(self.next[0], board)
        return hand and replace(self, board=board, score=self.score + points, hand=hand, next=())

    def triggers(self) -> list[Placement]:
        board, found = self.board, []
        hand = InHand.enter(Piece(ONE_BLOCK, (1,)), board)
        for ((x, y, _),), spot in hand.landings().items() if hand else ():
            cells = bytearray(board.cells)
            for colour in range(1, len(COLOURS) + 1):
                cells[y * board.width + x] = colour
                if self.resolver.resolve(bytes(cells))[2]:
                    found.append(Placement((Block(x, y, colour),), self.player, board.grid, spot))
        return found

    def with_trigger_next(self, position: Position, trigger: Block) -> Position:
        assert isinstance(position, FallingPosition)
        pieces = position.pieces[0], self.board.grid.tokens[trigger.code]
        return msgspec.structs.replace(position, pieces=pieces)
