"""Cues are the marks that follow the players' cursors, or say who owns which lanes."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject

from chromafall.games.drop.events import Shifted, Surged
from chromafall.games.drop.spheres import FLIP, LANES, ROWS, SWAP, WIPE, Release
from chromafall.games.drop.view import DropView, Forecast
from chromafall_app.games.drop import art
from chromafall_app.games.drop.cursors import DropCursors
from chromafall_app.games.drop.motion import HOVER
from chromafall_app.gameview.board_view import BoardView, Layer
from chromafall_app.i18n.formats import number
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.art import plate
from chromafall_app.ui.tiles.sprites import Mark

Cue = tuple[Layer, Mark]


def surged_lanes(release: Release) -> Sequence[int]:
    return {WIPE: [release.lane], SWAP: [release.lane, release.other], FLIP: range(LANES)}.get(
        release.what, ()
    )


class Cues(QObject):
    """This class works out a view's cues: each cursor, and what its release would do."""

    def __init__(self, cursors: DropCursors, board: BoardView) -> None:
        super().__init__(board)
        self.cursors = cursors

    def of(self, view: DropView) -> dict[Layer, list[Mark]]:
        layers: dict[Layer, list[Mark]] = {
            layer: [] for layer in (Layer.UNDER, Layer.GHOST, Layer.MARKS, Layer.WORDS)
        }
        for layer, mark in (*self._owners(view), *self._cursors(view)):
            layers[layer].append(mark)
        return layers

    def _owners(self, view: DropView) -> Iterator[Cue]:
        if len(view.player_states) < 2:
            return
        for seat, player_state in enumerate(view.player_states):
            lanes = player_state.lanes
            yield Layer.UNDER, (lanes[0], -1, (art.owner, seat, len(lanes), seat == view.turn))

    def _cursors(self, view: DropView) -> Iterator[Cue]:
        cursors = self.cursors
        seats = [
            seat for seat in cursors.people if not view.over and (view.turn is None or seat in view.movers)
        ]
        aims = {seat: aim for seat in seats if (aim := cursors.aim(seat, view))}
        for seat, aim in aims.items():
            sharing = [other for other in aims if aims[other].lane == aim.lane]
            badge = seat if len(view.player_states) > 1 else None
            cursor = art.cursor, aim.what, badge, seat in view.movers, sharing.index(seat), len(sharing)
            yield Layer.MARKS, (aim.lane, HOVER, cursor)
            forecast = view.forecast(aim)
            yield Layer.UNDER, (aim.lane, ROWS - 1, (art.lane, ROWS, forecast is None))
            if forecast is None:
                yield Layer.WORDS, (aim.lane, ROWS - 1, (art.sign, "warning", True))
                if cursors.by_seat[seat].warned_at is not None:
                    yield self._prompt(self.tr("This ends the game. Again to confirm."), look.theme.warning)
            elif aim.what == SWAP and aim.lane == aim.other:
                first = cursors.by_seat[seat].first is None
                yield Layer.GHOST, (aim.lane, ROWS - 1, (art.chosen, ROWS))
                yield self._prompt(
                    self.tr("Swap which lane?") if first else self.tr("With which lane?"), look.theme.accent
                )
            else:
                yield from self._forecast(aim, forecast, alone=len(aims) == 1)

    def _forecast(self, aim: Release, forecast: Forecast, *, alone: bool) -> Iterator[Cue]:
        step, clears = forecast.step, forecast.clears
        assert isinstance(step, Shifted)
        if isinstance(step, Surged):
            yield from ((Layer.GHOST, (lane, ROWS - 1, (art.chosen, ROWS))) for lane in surged_lanes(aim))
            sources = {to: sphere[:2] for sphere, to in step.shifts}  # ringed where they are now
            clears = tuple(sources.get(cell, cell) for cell in clears)
        else:
            for (x, y, code), to in step.shifts:
                if to:
                    yield Layer.GHOST, (*to, (art.ghost, code))
                    yield Layer.WORDS, (x, y, (art.sign, "left" if to[0] < x else "right", False))
        yield from (
            (Layer.WORDS, (x, y, (art.sign, "cross", True))) for (x, y, _), to in step.shifts if not to
        )
        for x, y, code in step.added:
            yield Layer.MARKS if step.shifts else Layer.GHOST, (x, y, (art.ghost, code))
        yield from ((Layer.MARKS, (x, y, (art.ring, False))) for x, y in clears)
        if clears and alone:
            side = 1.45 if aim.lane < LANES / 2 else -1.45
            yield (
                Layer.WORDS,
                (aim.lane + side, HOVER, (plate, f"+{number(forecast.points)}", 0.34, look.theme.text)),
            )

    def _prompt(self, text: str, ink: str) -> Cue:
        return Layer.WORDS, ((LANES - 1) / 2, ROWS - 2.2, (plate, text, min(0.36, 12.5 / len(text)), ink))
