"""In a game, a scan goes through the moves: by column and then turn, or by sphere and then lane."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from chromafall.core.view import Placement, View
from chromafall_app.gameview.narration import Narration
from chromafall_app.ui.scan_steps import Step


def move_steps(
    view: View, player: int, narration: Narration[Any], place: Callable[[Placement], object]
) -> tuple[list[Step], list[str]]:
    """Return the steps for a player's moves, and the actions that can come before one, such as Hold."""
    cursors = narration.cursors
    keyed = [(cursors.scan_key(move), move) for move in view.placements(player)]

    def steps(moves: Sequence[tuple[Any, Placement]], depth: int) -> list[Step]:
        found = []
        for _, members in groupby(moves, lambda each: each[0][depth]):
            (key, first), *rest = members
            name, show = narration.short_move(view, first), partial(cursors.offer, first)
            inside = steps([(key, first), *rest], depth + 1) if rest and depth + 1 < len(key) else []
            found.append(Step(name, show=show, choose=partial(place, first), inside=inside))
        return found

    moves: list[tuple[Any, Placement]] = [(key, move) for key, move in keyed if key is not None]
    actions = dict.fromkeys(move.first[0] for key, move in keyed if key is None)
    return steps(sorted(moves, key=lambda each: each[0]), 0), list(actions)
