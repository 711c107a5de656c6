"""This module loads Drop's puzzles, and finds solutions for their hints."""

from collections import Counter
from typing import TYPE_CHECKING

from chromafall.core.puzzle import Puzzle, read_puzzles
from chromafall.games.drop.players import PlayerState
from chromafall.games.drop.position import DropPosition
from chromafall.games.drop.resolve import read_release
from chromafall.games.drop.spheres import SURGE_NAMES, Release
from chromafall.kernels import drop

if TYPE_CHECKING:
    from chromafall.games.drop.view import DropView

HAND = 15
HINT_WIDTHS = (400, 12_000)  # the search's budget: positions kept after each release


class DropPuzzle(Puzzle, frozen=True):
    """A puzzle is a chute to empty with a set hand, stored with the shortest solution that is known."""

    hand: tuple[str, ...]
    target: int
    solution: tuple[dict[str, str | int], ...]

    def position(self) -> DropPosition:
        return DropPosition(self.board, hand=self.hand, target=self.target)


def puzzles() -> tuple[DropPuzzle, ...]:
    found: tuple[DropPuzzle, ...] = read_puzzles("drop", DropPuzzle)
    return found


def solve(view: "DropView") -> list[Release] | None:
    """Return the shortest solution found from here. The search releases the GIL."""
    tails = (_rest_of(puzzle, view) for puzzle in puzzles() if puzzle.target == view.target)
    best = min((tail for tail in tails if tail), key=len, default=None)
    queue, surges = view.player_states[0].queue, view.player_states[0].surges
    if best and view.moves + len(best) <= view.target:
        return best
    for width in HINT_WIDTHS:
        depth = len(best) - 1 if best else HAND
        if found := drop.solve(view.board.cells, queue, surges, width, depth):
            best = [Release(*release) for release in found]
    return best


def _rest_of(puzzle: DropPuzzle, view: "DropView") -> list[Release] | None:
    """Return the shortest tail of the stored solution that works from here, with what is in hand."""
    solution, player_state = [read_release(written) for written in puzzle.solution], view.player_states[0]
    for start in reversed(range(len(solution))):
        tail = solution[start:]
        if _can_make(player_state, tail) and not any(view.resolver.play(view.board.cells, tail)[0]):
            return tail
    return None


def _can_make(player_state: PlayerState, releases: list[Release]) -> bool:
    """Say whether a player has the spheres and the surges for all of these releases."""
    spheres = [release.what for release in releases if release.what not in SURGE_NAMES]
    surges = len(releases) - len(spheres)
    return surges <= player_state.surges and Counter(spheres) <= Counter(player_state.queue)
