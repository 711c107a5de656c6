"""In Versus each move is searched on the board that the attack which it leaves waiting would make."""

from collections.abc import Callable, Collection, Sequence

from chromafall.core.view import Searchable
from chromafall.kernels.search import FULL_RISK, Evaluator


class RisingSearch:
    """This joins one search for each number of rows that some move lets rise."""

    def __init__(
        self, rows: Sequence[int], losing: Collection[int], search: Callable[[int, list[int]], Searchable]
    ) -> None:
        """`rows` has a number for each move, and `search` is given a number and the moves that have it."""
        groups = {count: [move for move, each in enumerate(rows) if each == count] for count in set(rows)}
        self._searches = [(search(count, moves), moves) for count, moves in groups.items()]
        self._losing = losing

    @property
    def tried(self) -> int:
        return sum(search.tried for search, _ in self._searches)

    def run(
        self, evaluator: Evaluator, moves: Sequence[int], seeds: Sequence[int], width: int, plies: int
    ) -> list[list[tuple[int, int]]]:
        found: dict[int, list[tuple[int, int]]] = {}
        for search, members in self._searches:
            own = [move for move in moves if move in members and move not in self._losing]
            ends = search.run(evaluator, [members.index(move) for move in own], seeds, width, plies)
            found.update(zip(own, ends, strict=True))
        least = min((points for ends in found.values() for points, _ in ends), default=0)
        return [found.get(move) or [(min(0, least), FULL_RISK)] * len(seeds) for move in moves]
