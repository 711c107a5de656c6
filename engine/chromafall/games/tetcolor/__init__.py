"""This package has the rules of Tetcolor and Tetcolor Duo."""

from collections.abc import Mapping
from functools import partial

from chromafall.board import Board
from chromafall.core.match import Match
from chromafall.core.mode import Mode
from chromafall.core.options import Option, Options
from chromafall.core.spec import Budget, SearchLimits, Spec
from chromafall.games.falling.playfield import ACTIONS
from chromafall.games.resolve_input import check_keys, read_board
from chromafall.games.tetcolor.digest import DIGEST_1
from chromafall.games.tetcolor.easy import easy_rating
from chromafall.games.tetcolor.playfield import UNTIMED, TetcolorPlayfield
from chromafall.games.tetcolor.position import TetcolorPosition
from chromafall.games.tetcolor.variants import VARIANTS, Variant

OPTIONS = (
    Option("edition", ("classic", "arcade"), "arcade"),
    Option("style", ("normal", "relax", "crazy"), "normal"),
    Option("speed", (*range(1, 16), UNTIMED), 1, needs={"style": ["relax"]}),
)


def _new_match(variant: Variant, seed: int, options: Options, position: TetcolorPosition) -> Match:
    return Match([TetcolorPlayfield(variant, seed, options, position)], Mode())


def _resolve_position(variant: Variant, position: Mapping[str, object]) -> dict[str, object]:
    check_keys(position, ("board",))
    cells, score, passes, waves = variant.resolver.resolve(read_board(position, variant.grid).cells)
    return {"board": Board(variant.grid, cells).rows(), "score": score, "passes": passes, "waves": waves}


def _spec(variant: Variant, search_limits: SearchLimits) -> Spec:
    return Spec(
        grid=variant.grid,
        rules=1,
        digest=DIGEST_1,
        options=OPTIONS,
        actions=ACTIONS,
        position_type=TetcolorPosition,
        new_match=partial(_new_match, variant),
        resolve_position=partial(_resolve_position, variant),
        easy_rating=easy_rating,
        search_limits=search_limits,
        resolver=variant.resolver,
    )


TETCOLOR = _spec(
    VARIANTS["tetcolor"],
    SearchLimits(
        medium=(Budget(99, 1, 1, 0),),
        hard=(Budget(99, 1, 1, 1), Budget(6, 12, 3, 4)),
        review=Budget(99, 1, 1, 1),
        check=Budget(3, 8, 2, 3),
        mistake=100,
        risk_step=0.4,
    ),
)
DUO = _spec(
    VARIANTS["duo"],
    SearchLimits(
        medium=(Budget(99, 1, 1, 0),),
        hard=(Budget(99, 1, 1, 1), Budget(4, 8, 2, 3)),
        review=Budget(99, 1, 1, 1),
        check=Budget(3, 6, 1, 3),
        mistake=200,
        risk_step=0.3,
    ),
)
