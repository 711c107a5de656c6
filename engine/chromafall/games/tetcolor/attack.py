"""These rules say what a chain earns in Versus, and how waiting attack rises. The judge uses them too."""

from typing import NamedTuple

from chromafall.board import Board
from chromafall.games.cells import COLOURS
from chromafall.games.falls import Fell
from chromafall.games.tetcolor.chain import Trace
from chromafall.games.tetcolor.events import Struck, Wave
from chromafall.kernels import Stream
from chromafall.kernels.tetcolor import ChainResolver

FREE_BLOCKS = 3  # of a pass, which earn nothing
CHAIN_BONUS = 3  # for each pass before it
ALL_CLEAR_ROWS = 2
WIDE_PERCENT = 150  # of attack where full rows clear, since that field holds twice as much
MOST_ROWS = 4  # that rise at a time


class Standing(NamedTuple):
    """A standing is what one player can see of how a Versus match stands."""

    waiting: int  # blocks of attack
    percent: int  # by which this player's attack is scaled now
    rival_waiting: int
    rival_height: int
    wins: int
    rival_wins: int
    rounds: int  # that win the match
    round_began: int
    round_ended: int | None
    factor: int  # of closing in


def earned_by(event: Struck | Wave) -> int:
    """Full rows count for nothing, or each risen row would be sent straight back."""
    if isinstance(event, Wave):
        return len(event.destroyed) // 2
    if not event.pass_number:
        return 0
    blocks = len(event.destroyed) - sum(line.length for line in event.lines if line.full_row)
    return max(0, blocks - FREE_BLOCKS + CHAIN_BONUS * (event.pass_number - 1))


def attack_of(earned: int, settled: Board, percent: int) -> int:
    """Return the attack of a whole chain, given what its steps earned and the board that it left."""
    if not any(settled.cells):
        earned += ALL_CLEAR_ROWS * settled.width
    return earned * percent // 100


def attack_from(resolver: ChainResolver, board: Board, percent: int) -> int | None:
    """Return the attack that a board just after a lock leads to, or None if nothing is cleared."""
    trace, earned = Trace(*resolver.trace(board.cells)), 0
    if not trace.points:
        return None
    while trace.steps:
        event, board, trace = trace.take(resolver, board, 0)
        if not isinstance(event, Fell):
            earned += earned_by(event)
    return attack_of(earned, board, percent)


def rows_of(waiting: int, board: Board) -> int:
    """Return how many rows would rise at once."""
    return min(MOST_ROWS, waiting // board.width)


def raised(resolver: ChainResolver, board: Board, rows: int, stream: Stream) -> Board:
    """Push the stack up by rows that make no run. Whatever passes the top is cut off."""
    width, cells = board.width, bytearray(board.cells)
    for _ in range(rows):
        cells = bytearray(width) + cells[:-width]
        gap = stream.below(width) if resolver.rows_clear else None
        lines = len(resolver.lines(bytes(cells)))
        for x in range(width):
            for colour in stream.shuffled(range(1, len(COLOURS) + 1)) if x != gap else ():
                cells[x] = colour
                if len(resolver.lines(bytes(cells))) == lines:
                    break
    return Board(board.grid, bytes(cells))
