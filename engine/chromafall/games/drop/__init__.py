"""This package has the rules of Drop, in which players release spheres into one chute."""

from chromafall.core.match import Match
from chromafall.core.options import Options
from chromafall.core.spec import Budget, SearchLimits, Spec
from chromafall.games.drop.digest import DIGEST_1
from chromafall.games.drop.easy import easy_rating
from chromafall.games.drop.modes.duel import new_duel
from chromafall.games.drop.modes.puzzle import new_puzzle
from chromafall.games.drop.modes.sprint import BOT_PACE, new_sprint
from chromafall.games.drop.options import DUEL, OPTIONS, PUZZLE, SPRINT, TRAINING
from chromafall.games.drop.position import DropPosition
from chromafall.games.drop.puzzles import puzzles
from chromafall.games.drop.resolve import resolve_position
from chromafall.games.drop.spheres import GRID, SURGE_NAMES

_MODES = {DUEL: new_duel, TRAINING: new_duel, SPRINT: new_sprint, PUZZLE: new_puzzle}


def _new_match(seed: int, options: Options, position: DropPosition) -> Match:
    return _MODES[str(options["mode"])](seed, options, position)


def _seat_count(options: Options) -> int:
    return int(options["players"])


def _bot_pace(options: Options) -> int | None:
    return BOT_PACE if options["mode"] == SPRINT else None


DROP = Spec(
    grid=GRID,
    rules=1,
    digest=DIGEST_1,
    options=OPTIONS,
    actions=("release", "select", *SURGE_NAMES.values()),
    position_type=DropPosition,
    new_match=_new_match,
    seat_count=_seat_count,
    resolve_position=resolve_position,
    easy_rating=easy_rating,
    search_limits=SearchLimits(
        medium=(Budget(99, 1, 1, 0),),
        hard=(Budget(99, 2, 1, 1), Budget(6, 10, 3, 3)),
        review=Budget(99, 1, 1, 1),
        check=Budget(3, 6, 2, 3),
        mistake=200,
        risk_step=0.5,
    ),
    puzzles=puzzles,
    practice_modes=(PUZZLE, TRAINING),
    bot_pace=_bot_pace,
)
