"""A spec describes one version of one game. Sessions, replays, bots and menus know nothing more of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from chromafall.board import Grid
from chromafall.core.match import Match
from chromafall.core.options import Option, Options, Value
from chromafall.core.position import Position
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

    def resolve(self, cells: bytes, /) -> tuple[bytes, int, int, int]:
        """Return the settled cells, the score, the passes and the waves."""

    def resolve_many(self, cells: bytes, /) -> tuple[bytearray, bytearray]:
        """Return the settled cells of many boards, and each one's three figures as 64-bit integers."""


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
    fixed_position: Callable[[Options], Position | None] = _never  # of a puzzle, which its replay carries
    is_practice: Callable[[Options], bool | None] = _never  # whether it is always played with undo, unranked
    bot_pace: Callable[[Options], int | None] = _never  # ms between a bot's moves, where all play at once

    @property
    def id(self) -> str:
        return self.grid.game

    def stated_options(self, options: Options) -> dict[str, Value]:
        """Return the options that digests, replays and records go by.

        An option that was added after the rules version's release is left out while it is at its default.
        """
        defaults = {option.name: option.default for option in self.options if option.applies(options)}
        return {
            name: value
            for name, value in options.items()
            if name in self.digest.options or value != defaults.get(name)
        }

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
