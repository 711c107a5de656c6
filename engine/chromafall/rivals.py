"""The eight rivals play as people do: they take time to think, steer key by key, and sometimes slip."""

from typing import NamedTuple

from chromafall.core.spec import Budget, Spec
from chromafall.core.view import Placement, View
from chromafall.kernels import Stream
from chromafall.kernels.search import FULL_RISK, POINT_VALUE
from chromafall.search import MoveSearch, RankedMove

# A style is the passes of a chain that a rival sets off as soon as it can. Patience pays far more in
# Tetcolor than in Duo, so neighbours with styles further apart cannot be evenly spaced in both.
QUICK, PATIENT, VERY_PATIENT = 3, 4, 5


class Rival(NamedTuple):
    """A rival's strength and manner come from these numbers, which `bench.py rivals` checks."""

    thinks: int  # ms before its first key
    steers: int  # ms between keys
    depth: int  # 1 looks at the piece in hand, 2 at the next one too, and 3 imagines more
    slips: int  # the percent of its moves that are made at random
    style: int


RIVALS = {
    "rival1": Rival(1700, 280, 1, 86, QUICK),
    "rival2": Rival(1380, 235, 1, 62, QUICK),
    "rival3": Rival(1050, 190, 1, 40, PATIENT),
    "rival4": Rival(780, 150, 1, 21, QUICK),
    "rival5": Rival(740, 145, 2, 24, PATIENT),
    "rival6": Rival(500, 105, 2, 11, QUICK),
    "rival7": Rival(380, 85, 2, 4, PATIENT),
    "rival8": Rival(300, 70, 3, 1, VERY_PATIENT),
}


def rival_number(name: str) -> int | None:
    return list(RIVALS).index(name) + 1 if name in RIVALS else None


def rival_move(rival: Rival, spec: Spec, seed: int, player: int, view: View) -> Placement:
    """Choose from the view alone. The slips go by the seat and the move, so a resumed game has the same."""
    placements, limits = view.placements(player), spec.search_limits
    outcomes = [view.outcome(placement) for placement in placements]
    living = [index for index, outcome in enumerate(outcomes) if not outcome.loses]
    stream = Stream.named(seed, f"rival {player} {view.moves}")
    if stream.below(100) < rival.slips and (plain := [index for index in living if placements[index].blocks]):
        return placements[stream.pick(plain)]
    if chains := [index for index in living if outcomes[index].passes >= rival.style]:
        return placements[max(chains, key=lambda index: outcomes[index].points)]
    price = round(100 * limits.mistake / limits.risk_step) * POINT_VALUE  # of a certain loss

    def worth(move: RankedMove) -> tuple[bool, int]:
        return move.raw_risk < FULL_RISK, move.raw_points * FULL_RISK - move.raw_risk * price

    rounds = (limits.medium, (Budget(len(placements), 1, 1, 1),), limits.hard)[rival.depth - 1]
    return placements[max(MoveSearch(view, player).rank(rounds), key=worth).place]
