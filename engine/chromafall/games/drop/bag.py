"""This module has the bag of spheres, and lays out the first rows and the bumpers from the seed."""

from collections import Counter
from typing import NamedTuple

from chromafall.board import Block, Board
from chromafall.games.drop.players import PlayerState
from chromafall.games.drop.spheres import BAG, CRACKED, ELEMENTS, GRID, LANES, SURGE, VOID
from chromafall.kernels import Stream, drop

BUMPERS = 4
BUMPER_HEIGHTS = range(1, 7)  # from 0


class Bag(NamedTuple):
    """A bag holds the spheres that are still to be drawn. It never changes: drawing gives another bag."""

    spheres: tuple[int, ...]
    stream: Stream
    refill: tuple[int, ...] = ()  # what it is filled with when it runs out

    def fill(self, player_state: PlayerState) -> tuple[PlayerState, "Bag"]:
        """Draw a queue back to its size. New spheres take the selected slot, so the others do not move."""
        spheres, stream = self.spheres, self.stream.copy()
        queue, surges = list(player_state.queue), player_state.surges
        while len(queue) < player_state.size:
            if not spheres:
                spheres = stream.shuffled(self.refill)
            if not spheres:
                break
            if spheres[0] == SURGE:
                surges += 1
            else:
                queue.insert(player_state.selected, spheres[0])
            spheres = spheres[1:]
        selected = max(0, min(player_state.selected, len(queue) - 1))
        player_state = player_state._replace(queue=tuple(queue), surges=surges, selected=selected)
        return player_state, Bag(spheres, stream, self.refill)


def full_bag(*, surges: bool) -> tuple[int, ...]:
    return tuple(code for code, count in BAG.items() if surges or code != SURGE for _ in range(count))


def unseen(spheres: tuple[int, ...], board: Board, player_states: tuple[PlayerState, ...]) -> tuple[int, ...]:
    """Take what is in the chute and in the hands out of a bag."""
    seen = Counter(VOID if code == CRACKED else code for _, _, code in board.blocks())
    for player_state in player_states:
        seen.update(player_state.queue)
        seen[SURGE] += player_state.surges
    left = []
    for sphere in spheres:
        seen[sphere] -= 1
        if seen[sphere] < 0:
            left.append(sphere)
    return tuple(left)


def lay_rows(
    resolver: drop.ReleaseResolver, spheres: tuple[int, ...], rows: int, stream: Stream
) -> tuple[Board, tuple[int, ...]]:
    """Return a board with rows of elementals that are at rest, and the spheres that are left."""
    while True:
        board, left = GRID.empty(), list(stream.shuffled(spheres))
        for at in range(rows * LANES):
            for code in (code for code in left if code in ELEMENTS):
                tried = board.changed([Block(at % LANES, at // LANES, code)])
                if not resolver.passes(tried.cells):
                    board = tried
                    left.remove(code)
                    break
            else:
                break  # nothing that is left fits here
        else:
            return board, stream.shuffled(left)  # again, or what was passed over would be drawn first


def place_bumpers(stream: Stream) -> list[tuple[int, int, int]]:
    """Put each bumper in a lane of its own, with none pointing at a wall."""
    bumpers = []
    for lane in sorted(stream.shuffled(range(LANES))[:BUMPERS]):
        directions = [direction for direction in (-1, 1) if 0 <= lane + direction < LANES]
        bumpers.append((lane, stream.pick(BUMPER_HEIGHTS), stream.pick(directions)))
    return bumpers
