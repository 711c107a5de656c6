"""This module lists Drop's modes, and the options that go with each."""

from chromafall.core.options import OFF, SWITCH, Option
from chromafall.core.puzzle import OWN, puzzle_option

DUEL, SPRINT, PUZZLE, TRAINING = MODES = ("duel", "sprint", "puzzle", "training")
HOUSE_RULES = ("clusters", "bumpers", "even-surges")
MAX_PLAYERS = 6
QUEUE = 5
PUZZLES = 40
FULL_PUZZLES = 30  # the rest are starters


def queue_option(seat: int) -> str:
    """Return the name of the option that shortens a seat's queue, as a handicap."""
    return f"queue{seat + 1}"


OPTIONS = (
    Option("mode", MODES, DUEL),
    Option("players", (*range(2, MAX_PLAYERS + 1),), 2, {"mode": [DUEL]}),
    Option("players", (1, 2, 3, 4), 1, {"mode": [SPRINT]}),
    Option("players", (1,), 1, {"mode": [PUZZLE, TRAINING]}),
    Option("team", ("versus", "coop"), "versus", {"mode": [SPRINT], "players": [2, 3, 4]}),
    puzzle_option(PUZZLES, OWN),
    Option("timer", SWITCH, OFF, {"mode": [DUEL]}, minor=True),
    *(Option(rule, SWITCH, OFF, {"mode": [DUEL, SPRINT, TRAINING]}, minor=True) for rule in HOUSE_RULES),
    *(
        Option(
            queue_option(seat),
            (QUEUE, 4, 3),
            QUEUE,
            {"mode": [DUEL], "players": range(max(2, seat + 1), MAX_PLAYERS + 1)},
            minor=True,
        )
        for seat in range(MAX_PLAYERS)
    ),
)
