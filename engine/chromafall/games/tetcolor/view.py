"""This module shows what a player can see of Tetcolor or Duo, and previews the moves there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import msgspec

from chromafall.board import Block, Board, Cell
from chromafall.core.position import Position
from chromafall.core.view import Fact, Outcome, Placement, Preview, Searchable, Solution
from chromafall.games import facts
from chromafall.games.cells import COLOURS, Special, colour_of, special_of
from chromafall.games.falling.pieces import COMPACT, Piece
from chromafall.games.falling.position import FallingPosition
from chromafall.games.falling.view import FallingView, InHand
from chromafall.games.falls import Fell, cleared_by_pass
from chromafall.games.tetcolor.attack import Standing, attack_from, raised, rows_of
from chromafall.games.tetcolor.chain import Chain, Trace
from chromafall.games.tetcolor.dealer import SpecialOdds
from chromafall.games.tetcolor.events import Struck
from chromafall.games.tetcolor.rising_search import RisingSearch
from chromafall.kernels import Shape, Stream, tetcolor
from chromafall.kernels.tetcolor import ChainResolver

ONE_BLOCK = COMPACT[0]  # which every style deals
SPARE_ROWS = 2  # that the search keeps free after a clear, which puts the rise off by a move


@dataclass(frozen=True)
class TetcolorView(FallingView):
    """This view adds the latest chain, and what is needed to work out the next one."""

    chain: Chain  # the one that is running, or else the last one
    shapes: tuple[Shape, ...] = field(repr=False)  # that this game deals
    odds: SpecialOdds = field(repr=False)
    resolver: ChainResolver = field(repr=False, compare=False)
    standing: Standing | None = None  # in Versus

    @property
    def attack_waiting(self) -> int:
        return self.standing.waiting if self.standing else 0

    @property
    def lined_up(self) -> set[Cell]:
        """These are the cells that the first pass would find after a hard drop."""
        lines = self.resolver.lines(self.board.changed(self.ghost).cells) if self.hand else ()
        return {(x + dx * step, y + dy * step) for x, y, dx, dy, length, _ in lines for step in range(length)}

    def foresee(self, placement: Placement) -> Preview:
        cells, score, _, _ = self.resolver.resolve(self.board.changed(placement.blocks).cells)
        board = Board(self.board.grid, cells)
        if self.is_puzzle and not (any(cells) and self.next):
            return Preview(board, score, True)
        return Preview(board, score, self._loses(board, cleared=bool(score)))

    def search(self, placements: Sequence[Placement]) -> Searchable:
        board = self.board
        if not self._rows_waiting():
            return self._search(board, [placement._key for placement in placements])

        def search(rows: int, moves: list[int]) -> Searchable:
            spots = [(x, y + rows, *rest) for x, y, *rest in (placements[move]._key for move in moves)]
            return self._search(raised(self.resolver, board, rows, Stream(0)), spots)

        losing = {move for move, placement in enumerate(placements) if self.outcome(placement).loses}
        return RisingSearch([self._rows_after(placement) for placement in placements], losing, search)

    def outcome(self, placement: Placement) -> Outcome:
        cells, points, passes, _ = self.resolver.resolve(self.board.changed(placement.blocks).cells)
        return Outcome(points, passes, self._loses(Board(self.board.grid, cells), cleared=bool(passes)))

    def shortest_solution(self) -> Solution | None:
        return self._solve(self.placements())

    def moves_to_solve(self, placement: Placement) -> int | None:
        solution = self._solve([placement])
        return solution.moves if solution else None

    def count_solutions(self) -> tuple[int, int]:
        """Return how many ways of playing a puzzle's pieces empty the board, and how many ways there are."""
        return self._solver(self.placements()).count()

    def _solver(self, placements: Sequence[Placement]) -> tetcolor.Solver:
        assert self.hand
        board, spots = self.board, [placement._key for placement in placements]
        return tetcolor.Solver(board.width, board.height, board.cells, (self.hand.piece, *self.next), spots)

    def _solve(self, placements: Sequence[Placement]) -> Solution | None:
        found = self._solver(placements).shortest() if placements else None
        return Solution(placements[found[0]], found[1]) if found else None

    def _search(self, board: Board, spots: Sequence[Sequence[int]]) -> Searchable:
        assert self.hand
        pieces, rows_clear = (self.hand.piece, *self.next), self.resolver.rows_clear
        return tetcolor.make_search(
            board.width, board.height, rows_clear, board.cells, pieces, spots, self.shapes, self.odds
        )

    def _rows_waiting(self) -> int:
        return rows_of(self.attack_waiting, self.board)

    def _loses(self, settled: Board, *, cleared: bool) -> bool:
        """Return whether a move that leaves this board loses, once any waiting rows have risen."""
        if not cleared and (rows := self._rows_waiting()):
            if settled.stack_height() + rows > settled.height:
                return True
            added = rows * settled.width
            settled = Board(settled.grid, bytes([1]) * added + settled.cells[:-added])
        return any(InHand.enter(piece, settled) is None for piece in self.next[:1])

    def _rows_after(self, placement: Placement) -> int:
        """Return the rows that a move leaves to rise, now or after the next, as far as they have room."""
        assert self.standing
        locked = self.board.changed(placement.blocks)
        attack = attack_from(self.resolver, locked, self.standing.percent)
        room = locked.height - locked.stack_height() - (0 if attack is None else SPARE_ROWS)
        return max(0, min(rows_of(self.standing.waiting - (attack or 0), locked), room))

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

    def next_view(self, placement: Placement) -> Self | None:
        board, points, over = self.foresee(placement)
        if over or not self.next or self._rows_waiting():
            return None
        hand, score = InHand.enter(self.next[0], board), self.score + points
        return replace(self, board=board, score=score, moves=self.moves + 1, hand=hand, next=self.next[1:])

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
