"""This package has the rules of Chroma Drop, in which wet paint mixes as it lands."""

from chromafall.core.match import Match
from chromafall.core.mode import Mode
from chromafall.core.options import MODE, Option, Options
from chromafall.core.puzzle import OWN, PUZZLE, puzzle_option
from chromafall.core.spec import Budget, SearchLimits, Spec
from chromafall.games.chroma.counters import GRID
from chromafall.games.chroma.digest import DIGEST_1
from chromafall.games.chroma.easy import easy_rating
from chromafall.games.chroma.playfield import OWN_ACTIONS, ChromaPlayfield
from chromafall.games.chroma.position import ChromaPosition
from chromafall.games.chroma.puzzles import PUZZLES, PuzzlePlayfield, SetTargets, puzzles
from chromafall.games.chroma.resolve import resolve_position
from chromafall.games.falling.modes import ENDLESS, TIME_ATTACK, TimeAttack
from chromafall.games.falling.playfield import ACTIONS

OPTIONS = (
    Option(MODE, (ENDLESS, TIME_ATTACK, PUZZLE), ENDLESS),
    puzzle_option(PUZZLES, OWN),
    Option("clock", ("timed", "untimed"), "timed", {MODE: [ENDLESS]}),
)


def _new_match(seed: int, options: Options, position: ChromaPosition) -> Match:
    if options[MODE] == PUZZLE:
        return Match([PuzzlePlayfield(position)], SetTargets())
    mode = TimeAttack(position) if options[MODE] == TIME_ATTACK else Mode()
    return Match([ChromaPlayfield(seed, options, position)], mode)


CHROMA = Spec(
    grid=GRID,
    rules=1,
    digest=DIGEST_1,
    options=OPTIONS,
    actions=ACTIONS + OWN_ACTIONS,
    position_type=ChromaPosition,
    new_match=_new_match,
    resolve_position=resolve_position,
    easy_rating=easy_rating,
    search_limits=SearchLimits(
        medium=(Budget(999, 1, 1, 0),),
        hard=(Budget(999, 1, 1, 0), Budget(24, 1, 2, 2), Budget(6, 4, 4, 4)),
        review=Budget(999, 1, 1, 0),
        check=Budget(2, 2, 3, 3),
        mistake=400,
        risk_step=2,
    ),
    puzzles=puzzles,
)
