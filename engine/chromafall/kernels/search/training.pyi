"""This module trains an evaluator by self-play, with temporal differences, in whole numbers."""

from collections.abc import Iterable

from chromafall.kernels.search.evaluator import Evaluator
from chromafall.kernels.search.lines import Search

ROUND_MOVES: int

class Player:
    """A player plays one game after another, and keeps a round of samples for the learner."""

    results: list[tuple[int, bool]]  # the points of each game that it played its best in, and if it lost

    def __init__(self, evaluator: Evaluator, starts: Iterable[Search], seed: int) -> None: ...
    def play_round(self) -> None:
        """Make ROUND_MOVES moves. Other players can do so meanwhile, but the learner must wait."""

class Learner:
    """A learner moves an evaluator's table towards the players' samples."""

    def __init__(self, evaluator: Evaluator, seed: int) -> None: ...
    def learn(self, player: Player, scoring_rate: int, safety_rate: int) -> None:
        """Learn from a player's last round. The rates are in millionths."""
