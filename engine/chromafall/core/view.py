"""A view is what a player can see of a playfield, with the moves that can be made there."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, Self

from chromafall.board import Block, Board, Cell, Grid
from chromafall.core.position import Position
from chromafall.errors import IllegalMove, quoted
from chromafall.events import Event
from chromafall.kernels.search import Evaluator

REROLL = "reroll"


@dataclass(frozen=True, slots=True, repr=False)
class Placement:
    """A placement is one whole move. Its `blocks` are where its cells come to rest, as (x, y, code)."""

    blocks: tuple[Block, ...]
    player: int
    _grid: Grid = field(compare=False)
    _key: tuple[int, ...] = field(compare=False)  # how the game that listed it finds it again
    first: tuple[str, ...] = ()  # actions that come before the steering, such as "hold"

    @property
    def is_reroll(self) -> bool:
        """This is true of a move that only draws again, and leaves the piece still to be placed."""
        return self.first == (REROLL,)

    def __repr__(self) -> str:
        cells = [f"{self._grid.tokens[code]} at ({x}, {y})" for x, y, code in self.blocks]
        return f"<Placement: {', '.join([*self.first, *cells])}>"


def checked_placement(placement: object) -> Placement:
    if not isinstance(placement, Placement):
        raise IllegalMove(f"a move is one of game.placements(), not {quoted(placement)}")
    return placement


def player_or(player: int | None, default: int) -> int:
    """Return the player who was named, if any, or raise TypeError if that is not a whole number."""
    return default if player is None else operator.index(player)


class Preview(NamedTuple):
    """A preview is what a placement would lead to, before anything unseen is dealt."""

    board: Board
    score: int
    over: bool


class Outcome(NamedTuple):
    """An outcome is what a placement does at once. Points for dropping a piece are left out."""

    points: int
    passes: int
    loses: bool


class Fact(NamedTuple):
    """A fact counts something that a placement does or leaves, and has the cells that show it."""

    name: str
    number: int
    cells: tuple[Cell, ...]
    is_fault: bool = True  # whether more is worse
    least: int = 1  # the difference between two moves that is worth speaking of


class Solution(NamedTuple):
    """A solution to a puzzle is given by its first move and its length."""

    first: Placement
    moves: int


class Searchable(Protocol):
    """A view gives this to the search. It is the kernel's `Search`, or something that joins several."""

    @property
    def tried(self) -> int: ...

    def run(
        self, evaluator: Evaluator, moves: Sequence[int], seeds: Sequence[int], width: int, plies: int
    ) -> list[list[tuple[int, int]]]: ...


@dataclass(frozen=True)
class View(ABC):
    """A view is a frozen picture of what a player can see. It never holds a random stream."""

    board: Board
    score: int
    moves: int
    over: bool
    timed: bool  # whether the game moves on while a player thinks
    danger: bool  # whether it is close to being lost

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """This is the first player who can make a placement here now."""

    @abstractmethod
    def placements(self, player: int | None = None) -> list[Placement]:
        """Return every different move within reach, for a player or for the first who is to move.

        The order is the same on every machine.
        """

    def preview(self, placement: Placement) -> Preview:
        """Return what one of this view's placements would lead to, or raise IllegalMove."""
        self.actions_for(checked_placement(placement))
        return self.foresee(placement)

    @abstractmethod
    def foresee(self, placement: Placement) -> Preview:
        """Do as `preview`, for a placement that is known to be one of this view's."""

    @abstractmethod
    def actions_for(self, placement: Placement) -> list[str]:
        """Return the actions that make a placement if they are taken without delay, or raise IllegalMove."""

    @abstractmethod
    def search(self, placements: Sequence[Placement]) -> Searchable:
        """Give this position to the kernel, with one player's placements as its first moves."""

    @property
    def evaluator_name(self) -> str:
        return self.board.grid.game

    def risk_of(self, player: int, points: float, risk: float) -> float:
        """Return the percent chance of losing, given the points and the risk that the search found."""
        return risk

    @property
    def has_rivals(self) -> bool:
        """This is true where others take turns with the player, who then plays for a margin over them."""
        return False

    @abstractmethod
    def outcome(self, placement: Placement) -> Outcome: ...

    @abstractmethod
    def cleared(self, placement: Placement) -> tuple[tuple[Cell, ...], ...]:
        """Return the blocks that each pass would clear, by where they stand once the placement has landed."""

    @abstractmethod
    def facts(self, placement: Placement) -> list[Fact]:
        """Return the same kinds of fact for any placement, with the most telling first."""

    def after(self, placement: Placement) -> Self | None:
        """Return what is in sight now of the next move's view, or None if that is too little to move by."""
        self.actions_for(checked_placement(placement))
        return self.next_view(placement)

    @abstractmethod
    def next_view(self, placement: Placement) -> Self | None:
        """Do as `after`, for a placement that is known to be one of this view's."""

    @abstractmethod
    def colour_name(self, code: int) -> str:
        """Return the English word for a block's colour, or for a sphere's kind."""

    def triggers(self) -> list[Placement]:
        """Return each placement of one imagined block that would clear something."""
        return []

    def with_trigger_next(self, position: Position, trigger: Block) -> Position:
        """Return this view's position, with an imagined block to come after the piece in hand."""
        raise NotImplementedError

    @abstractmethod
    def placement_made(
        self, player: int, actions: Sequence[str], events: Sequence[Event]
    ) -> Placement | None:
        """Return the placement that a player's actions from here made, given the last action's events."""

    @property
    def has_goal(self) -> bool:
        """This is true of a game that is played to reach a position in few moves, and not for points."""
        return False

    def shortest_solution(self) -> Solution | None:
        """Return the shortest solution that can be found."""
        return None

    def moves_to_solve(self, placement: Placement) -> int | None:
        """Return the length of the shortest solution found that starts with this placement."""
        return None

    def seen_by(self, player: int) -> Self:
        """Return this view with nobody else to move."""
        return self
