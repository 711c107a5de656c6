"""An achievement names a skill, and is measured on the summaries of finished games."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from chromafall_app.storage.played_game import Summary


class Achievement(NamedTuple):
    """An achievement is won when the measure of one game reaches its goal."""

    name: str
    about: str
    goal: int
    measure: Callable[[Summary], int]
    alone: bool = False  # whether games of several seats are left out, since their figures are everyone's

    def best(self, games: Iterable[Summary]) -> int:
        """Return how far the player has come, in games without help."""
        counted = (game for game in games if is_unaided(game) and (len(game.seats) == 1 or not self.alone))
        return max(map(self.measure, counted), default=0)


def is_unaided(game: Summary) -> bool:
    helped = game.result["undos"] or game.result["hints"] or game.taken_over or "stars" in game.result
    return game.own_score is not None and not helped


def figure(name: str, **options: str) -> Callable[[Summary], int]:
    """Return the measure of one figure of a result, in games that have these options."""
    return lambda game: game.result.get(name, 0) if options.items() <= game.options.items() else 0


def longest_chain(game: Summary) -> int:
    """In Versus the chains are the first seat's, and where seats share a board they may be anyone's."""
    is_own = len(game.seats) == 1 or ("wins" in game.result and game.own_seat == 0)
    return len(game.chains) if is_own else 0
