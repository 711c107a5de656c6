"""The pointer can show where a falling piece is to land, and a click then puts it there."""

from collections.abc import Iterable

from chromafall.board import Block
from chromafall.core.match import Match
from chromafall.core.view import Placement, View
from chromafall.games.falling.view import FallingView
from chromafall_app.input.bindings import PLACE, POINT
from chromafall_app.input.cursors import Cursors


def _shape(blocks: Iterable[Block]) -> set[tuple[int, int, int]]:
    left, floor = map(min, zip(*(block[:2] for block in blocks), strict=True))
    return {(x - left, y - floor, code) for x, y, code in blocks}


class FallingCursors(Cursors):
    """The offered move is the landing nearest to the pointer, with the piece turned as it now is."""

    _pointer: tuple[float, float] | None = None  # in cells, from the floor's left end

    def take(self, press: str, match: Match) -> list[tuple[int, str]]:
        (verb, *place), seat = press.split(), next(iter(self.people), 0)
        if verb == POINT:
            self._pointer = (float(place[0]), float(place[1])) if place else None
            self.offer(self._nearest(match.view(seat)))
            return []
        if verb == PLACE:
            move = self._nearest(view := match.view(seat))
            return [(move.player, action) for action in view.actions_for(move)] if move else []
        return super().take(press, match)

    def see(self, view: View) -> None:
        if self._pointer:
            self.offered = self._nearest(view)

    def _nearest(self, view: View) -> Placement | None:
        assert isinstance(view, FallingView)
        if not (self._pointer and self.people and view.piece):
            return None
        (across, up), shape = self._pointer, _shape(view.piece)

        def distance(move: Placement) -> tuple[bool, float]:
            xs, ys = ([block[axis] for block in move.blocks] for axis in (0, 1))
            aside, under = abs((min(xs) + max(xs) + 1) / 2 - across), abs((min(ys) + max(ys) + 1) / 2 - up)
            return _shape(move.blocks) != shape, aside + under / 100  # the height only tells overhangs apart

        return min((move for move in view.placements() if not move.first), key=distance, default=None)
