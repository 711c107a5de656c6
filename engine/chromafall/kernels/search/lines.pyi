"""This module follows first moves through imagined futures."""

from collections.abc import Sequence

from chromafall.kernels.search.evaluator import Evaluator

POINT_VALUE: int  # what a value counts for one point of score
FULL_RISK: int  # what a risk counts for 100%

class Search:
    """A search is a position, with the moves that can be made there. A game's `make_search` makes one."""

    @property
    def table_rows(self) -> int:
        """This is the size of the table that an evaluator for this game has."""
    @property
    def tried(self) -> int:
        """This counts the moves that have been made, resolved and evaluated so far."""
    def run(
        self, evaluator: Evaluator, moves: Sequence[int], seeds: Sequence[int], width: int, plies: int
    ) -> list[list[tuple[int, int]]]:
        """For each move and each future's seed, return the best line's points and its risk.

        Other threads can run meanwhile, on this search too.
        """
