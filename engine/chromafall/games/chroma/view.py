"""This module shows what a player can see of Chroma Drop, and lists the moves there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from chromafall.board import Block, Cell
from chromafall.core.view import Fact, Outcome, Placement, Preview, Solution, player_or
from chromafall.errors import IllegalMove
from chromafall.events import Event
from chromafall.games.chroma import trace
from chromafall.games.chroma.counters import BLEACH, PRICES, RECOLOUR, REROLL, grade_of, next_grade
from chromafall.games.chroma.dealer import SHAPES, bag_in_sight
from chromafall.games.chroma.facts import facts_of
from chromafall.games.chroma.inventory import Inventory, prepared
from chromafall.games.falling.events import Locked
from chromafall.games.falling.pieces import Piece, Spot
from chromafall.games.falling.view import FallingView, InHand
from chromafall.kernels import chroma, search

SOFT_DROP_POINTS, HARD_DROP_POINTS = 1, 2  # a row
SOLVER_BUDGET = 60_000  # placements


class Forecast(NamedTuple):
    """A forecast says what a hard drop would do to the board, before any clear."""

    mixed: tuple[Block, ...] = ()  # cells of the piece and beneath it, in the colour that they would take
    overwritten: tuple[Block, ...] = ()  # by bleach
    killed: tuple[int, ...] = ()  # rows
    over: bool = False
    clears: int = 0  # rows, afterwards


@dataclass(frozen=True)
class ChromaView(FallingView):
    """This view adds the inventory. Its placements may hold, recolour or bleach the piece first."""

    inventory: Inventory
    waiting: InHand | None = field(repr=False)  # the piece, while a reroll's clear plays out
    clearing: tuple[int, int, int] | None = field(
        default=None, repr=False
    )  # the targets, while the first clears
    targets_left: int = 0  # of a puzzle

    @property
    def targets(self) -> tuple[int, int, int]:
        """These are the targets on show, which move on only when a clear has played out."""
        return self.clearing or self.inventory.counters.targets

    @property
    def held(self) -> Piece | None:
        return self.inventory.held.piece if self.inventory.held else None

    @property
    def ink(self) -> int:
        return self.inventory.counters.ink

    @property
    def rerolls(self) -> int:
        return self.inventory.counters.rerolls

    @property
    def idle(self) -> int:
        return self.inventory.counters.idle

    @property
    def targets_that_count(self) -> tuple[int, ...]:
        return self.targets[: self.targets_left + bool(self.clearing)] if self.is_puzzle else self.targets

    @property
    def piece(self) -> tuple[Block, ...]:
        return self.waiting.piece.at(self.waiting.spot) if self.waiting else super().piece

    @property
    def grade(self) -> str:
        return grade_of(self.score)

    @property
    def next_grade(self) -> tuple[str, int] | None:
        return next_grade(self.score)

    @property
    def dead(self) -> tuple[int, ...]:
        return chroma.row_states(self.board.cells)[0]

    @property
    def reserved(self) -> tuple[int, ...]:
        return chroma.row_states(self.board.cells)[1]

    @property
    def forecast(self) -> Forecast:
        if self.hand is None:
            return Forecast()
        bleach = self.inventory.current.bleach
        outcome = trace.lock(self.board, self.ghost, bleach, self.inventory.counters, trace.NOTHING_DEALT)
        after, dead = outcome.steps[0].board, self.dead
        rows_up = (0,) if bleach else (0, 1)  # mixing also changes the piece's own cell, just above
        blocks = tuple(Block(x, y + up, after[x, y + up]) for x, y in outcome.wet for up in rows_up)
        killed = tuple(row for row in chroma.row_states(after.cells)[0] if row not in dead)
        lines = outcome.steps[-1].counters.lines - self.inventory.counters.lines
        if bleach:
            return Forecast(overwritten=blocks, killed=killed, over=outcome.over, clears=lines)
        return Forecast(mixed=blocks, killed=killed, over=outcome.over, clears=lines)

    def placements(self, player: int | None = None) -> list[Placement]:
        """List each landing after each preparation of the piece. A reroll comes last, with no blocks."""
        if self.hand is None or player_or(player, self.player) != self.player:
            return []
        return list(self._placements)

    def actions_for(self, placement: Placement) -> list[str]:
        if self.hand and placement.first == (REROLL,) and not self.inventory.why_not(REROLL):
            return [REROLL]
        if self.hand and placement.first not in self._prepared:
            raise IllegalMove(f"{placement} cannot be paid for now: list the placements again")
        if not (self.hand and placement.first):
            return super().actions_for(placement)
        return [*placement.first, *self._prepared[placement.first][1].route(placement)]

    def follow(self, placement: Placement) -> trace.LockTrace:
        """Return what a placement leads to, as far as the three targets in sight decide it."""
        if not placement.blocks:
            return trace.reroll(self.board, self.inventory.counters, trace.NOTHING_DEALT)
        inventory = self._prepared[placement.first][0]
        return trace.lock(
            self.board, placement.blocks, inventory.current.bleach, inventory.counters, trace.NOTHING_DEALT
        )

    def foresee(self, placement: Placement) -> Preview:
        outcome, points = self.follow(placement), self._points_for_dropping(placement)
        is_last = self.is_puzzle and not (self.next and self._targets_after(outcome))
        return Preview(outcome.steps[-1].board, outcome.score + points, outcome.over or is_last)

    def _points_for_dropping(self, placement: Placement) -> int:
        if placement.is_reroll:
            return 0
        soft, hard = self._prepared[placement.first][1].drops(placement)
        return soft * SOFT_DROP_POINTS + hard * HARD_DROP_POINTS

    def shortest_solution(self) -> Solution | None:
        budget = iter(range(SOLVER_BUDGET))
        for length in range(1, len(self.next) + 2):
            for placement in self.placements():
                if self._solves(placement, length, budget):
                    return Solution(placement, length)
        return None

    def moves_to_solve(self, placement: Placement) -> int | None:
        budget, lengths = iter(range(SOLVER_BUDGET)), range(1, len(self.next) + 2)
        return next((length for length in lengths if self._solves(placement, length, budget)), None)

    def _targets_after(self, followed: trace.LockTrace) -> int:
        return max(0, self.targets_left - sum(step.kind == trace.CLEARED for step in followed.steps))

    def _solves(self, placement: Placement, length: int, budget: Iterator[int]) -> bool:
        """Return whether a puzzle can be solved in so many moves, of which this is the first."""
        if next(budget, None) is None:
            return False
        followed = self.follow(placement)
        left, cells, width = self._targets_after(followed), followed.steps[-1].board.cells, self.board.width
        if followed.over or not left or length == 1:
            return not (followed.over or left)
        gaps = sorted(cells[start : start + width].count(0) for start in range(0, len(cells), width))
        if sum(gaps[:left]) > sum(len(piece.codes) for piece in self.next[: length - 1]):
            return False
        after = self.next_view(placement)
        return bool(after and any(after._solves(each, length - 1, budget) for each in after.placements()))

    def search(self, placements: Sequence[Placement]) -> search.Search:
        moves = [(placement.first, placement._key) for placement in placements]
        prices = PRICES[RECOLOUR], PRICES[BLEACH], HARD_DROP_POINTS
        bag = bag_in_sight(self.inventory)
        return chroma.make_search(self.board.cells, self.inventory, moves, SHAPES, bag, prices)

    def outcome(self, placement: Placement) -> Outcome:
        followed = self.follow(placement)
        clears = [sum(step.points) for step in followed.steps if step.kind == trace.CLEARED]
        return Outcome(sum(clears), len(clears), followed.over)

    def cleared(self, placement: Placement) -> tuple[tuple[Cell, ...], ...]:
        origins, found = list(range(self.board.height)), []
        for step in self.follow(placement).steps:
            if step.kind == trace.CLEARED:
                found.append(tuple((x, origins[y]) for y in step.rows for x in range(self.board.width)))
                origins = [origin for y, origin in enumerate(origins) if y not in step.rows]
        return tuple(found)

    def facts(self, placement: Placement) -> list[Fact]:
        return facts_of(self.board, self.inventory.counters, placement, self.follow(placement))

    def next_view(self, placement: Placement) -> Self | None:
        followed = self.follow(placement)
        last = followed.steps[-1]
        if followed.over or placement.is_reroll or last.counters.targets[0] not in self.board.grid.tokens:
            return None
        spent, left = self._prepared[placement.first][0], self._targets_after(followed)
        if not spent.next or (self.is_puzzle and not left):
            return None
        if self.is_puzzle:
            inventory = spent._replace(counters=last.counters).for_next_set_piece()
        else:
            inventory = Inventory(last.counters, spent.next[0], spent.next[1:], spent.held)
        hand = InHand.enter(inventory.current.piece, last.board)
        coming = tuple(each.piece for each in inventory.next)
        return hand and replace(
            self,
            board=last.board,
            score=self.score + followed.score + self._points_for_dropping(placement),
            moves=self.moves + 1,
            hand=hand,
            next=coming,
            inventory=inventory,
            targets_left=left,
        )

    def placement_made(
        self, player: int, actions: Sequence[str], events: Sequence[Event]
    ) -> Placement | None:
        if any(isinstance(event, Locked) for event in events):
            return super().placement_made(player, actions, events)
        return next((each for each in self.placements(player) if each.is_reroll and REROLL in actions), None)

    @cached_property
    def _placements(self) -> list[Placement]:
        grid, moves = self.board.grid, list[Placement]()
        landings: dict[object, dict[tuple[Block, ...], Spot]] = {}  # which bleach does not change
        for first, (_, hand) in self._prepared.items():
            if (key := (hand.piece, hand.spot)) not in landings:
                landings[key] = hand.landings()
            moves += (
                Placement(blocks, self.player, grid, spot, first) for blocks, spot in landings[key].items()
            )
        if not self.inventory.why_not(REROLL):
            moves.append(Placement((), self.player, grid, (), (REROLL,)))
        return moves

    @cached_property
    def _prepared(self) -> dict[tuple[str, ...], tuple[Inventory, InHand]]:
        return prepared(self.inventory, self.hand, self.board) if self.hand else {}
