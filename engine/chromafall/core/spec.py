"""A spec describes one version of one game. Sessions, replays, bots and menus know nothing more of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from chromafall.board import Grid
from chromafall.core.match import Match
from chromafall.core.options import MODE, Option, Options, Value
from chromafall.core.position import Position
from chromafall.core.puzzle import PUZZLE, Puzzle
from chromafall.core.view import Placement


class Budget(NamedTuple):
    """A budget limits one round of a search. It counts positions, so it gives one move on any machine."""

    moves: int  # the best so many of the round before
    futures: int
    width: int
    plies: int


class SearchLimits(NamedTuple):
    """These limits say how far a game is searched, and how its moves are judged."""

    medium: tuple[Budget, ...]
    hard: tuple[Budget, ...]
    review: Budget  # for every move of a position
    check: Budget  # for the move that was played and a few others, where it may have been a mistake
    mistake: int  # a move is one if another gains this many points,
    risk_step: float  # and also takes this many percentage points off the risk


class DigestRules(NamedTuple):
    """These say exactly what a rules version hashes. Replays store the digest, so they never change."""

    options: frozenset[str]  # those that the version was released with
    playfield_fields: Callable[[Any], list[object]]  # whatever decides a playfield's future, as JSON


class BoardResolver(Protocol):
    """A board resolver runs the chain that follows from a board alone, for `resolve` and `resolve_batch`."""

    @property
    def rows_clear(self) -> bool: ...

    def resolve(self, cells: bytes, /) -> tuple[bytes, int, int, int]:
        """Return the settled cells, the score, the passes and the waves."""


def _never(options: Options) -> None:
    return None


def one_seat(options: Options) -> int:
    return 1


@dataclass(frozen=True)
class Spec:
    """A spec holds a game's options and actions, and the functions that start and judge it."""

    grid: Grid
    rules: int  # the version
    digest: DigestRules
    options: tuple[Option, ...]
    actions: tuple[str, ...]  # an action is one of these words, and then any arguments
    position_type: type[Position]
    new_match: Callable[[int, Options, Any], Match]  # from a seed, options and a `position_type`
    resolve_position: Callable[[Mapping[str, object]], dict[str, object]]  # one line of `chromafall resolve`
    easy_rating: Callable[[Any, Placement], tuple[int, ...]]  # how the easy bot rates a move, given the view
    search_limits: SearchLimits
    seat_count: Callable[[Options], int] = one_seat
    resolver: BoardResolver | None = None  # for a game whose chain follows from the board alone
    puzzles: Callable[[], Sequence[Puzzle]] = tuple  # in the order of their numbers
    daily_puzzle: Callable[[int], Puzzle] | None = None  # which makes one from a date's seed
    practice_modes: tuple[str, ...] = (PUZZLE,)  # which are always played with undo, unranked
    bot_pace: Callable[[Options], int | None] = _never  # ms between a bot's moves, where all play at once

    @property
    def id(self) -> str:
        return self.grid.game

    @property
    def modes(self) -> tuple[Value, ...]:
        return next(option.choices for option in self.options if option.name == MODE)

    def is_practice(self, options: Options) -> bool:
        return options.get(MODE) in self.practice_modes

    def puzzle(self, options: Options) -> Puzzle | None:
        """Return the puzzle that these options name by its number."""
        number = options.get(PUZZLE)
        return self.puzzles()[number - 1] if isinstance(number, int) else None

    def stated_options(self, options: Options) -> dict[str, Value]:
        """Return the options that digests, replays and records go by.

        An option that was added after the rules version's release is left out while it is at its default,
        unless it belongs to a mode that was added too.
        """
        stated, added = dict(options), set[str]()
        for option in self.options:
            if option.name in options and option.name not in self.digest.options and option.applies(options):
                if options[option.name] == option.default and added.isdisjoint(option.needs):
                    del stated[option.name]
                else:
                    added.add(option.name)
        return stated

    def notable_options(self, options: Options) -> dict[str, Value]:
        """Return those of the stated options that a description mentions."""
        stated = self.stated_options(options)
        return {
            option.name: stated[option.name]
            for option in self.options
            if option.name in stated
            and option.applies(options)
            and len(option.choices) > 1
            and not (option.minor and stated[option.name] == option.default)
        }
