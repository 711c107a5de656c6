"""Drop's chute shows what a release would do before it is made, and moves the spheres afterwards."""

from collections.abc import Iterator
from statistics import fmean

from chromafall.board import Block, Board
from chromafall.core.view import Placement
from chromafall.events import Event
from chromafall.games.drop.events import Matched, Overflowed, Played, Released, Settled, Surged
from chromafall.games.drop.spheres import CORE, DAMPEN, LANES, ROWS, Release
from chromafall.games.drop.trace import Step, points_of
from chromafall.games.drop.view import DropView
from chromafall_app.games.drop import art
from chromafall_app.games.drop.cues import Cues, surged_lanes
from chromafall_app.games.drop.cursors import DropCursors
from chromafall_app.games.drop.motion import HOVER, MATCH_SHOWS, Scene, landing_time, scene_of
from chromafall_app.games.drop.spheres import SEATS, seat_colour
from chromafall_app.games.falling.renderer import danger
from chromafall_app.gameview.board_view import BoardView, Item, Layer
from chromafall_app.gameview.effects import Effect
from chromafall_app.gameview.renderer import Renderer
from chromafall_app.i18n.formats import number
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.sprites import Mark, SpriteKey

SHATTER_TIME = 300


class DropRenderer(Renderer[DropView]):
    """This renderer draws the chute and its cues, and plays a release's steps as one animation."""

    def __init__(self, board: BoardView, cursors: DropCursors) -> None:
        super().__init__(board)
        self._cues = Cues(cursors, board)
        self._new_steps: list[Step] = []  # since the last view
        self._last_board: Board | None = None  # that view's
        self._animation: Effect | None = None
        self._player: int | None = None  # whose release is being shown
        self._overflow_marks: list[Mark] = []
        self._settled_at: int | None = None  # since the last view

    def show_event(self, event: Event) -> None:
        if isinstance(event, Step):
            self._new_steps.append(event)
        if isinstance(event, Played):
            self._player = event.player if len(self._cues.cursors.setup.seats) > 1 else None
            if event.forced:
                self._announce(self.tr("Out of time"), event.time)
        elif isinstance(event, Released) and self._player is not None:
            self.effects.fade(
                [(event.lane, HOVER, (art.badge, self._player))], Layer.MARKS, event.time, 700, hold=0.6
            )
        elif isinstance(event, Surged) and event.what == DAMPEN:
            self._announce(self.tr("The floor is held"), event.time)
        elif isinstance(event, Overflowed):
            x, _, code = event.sphere
            self._overflow_marks = [(x, HOVER, (art.sphere, code)), (x, HOVER, (art.sign, "warning", True))]
        elif isinstance(event, Settled):
            self._settled_at = event.time
        super().show_event(event)

    def show_view(self, view: DropView) -> None:
        before, self._last_board = self._last_board, view.board
        if not view.over:
            self.effects.banners.stack_height = view.board.stack_height()
        if self._new_steps and before:
            lasts = self._play(before)
            if view.turn is None:  # in a Sprint a release's steps all come at once, and nothing follows them
                self.end_chain(self._new_steps[-1].time + lasts, view.board, delay=lasts)
        if self._settled_at is not None:
            self.end_chain(self._settled_at, view.board)
        self._new_steps, self._settled_at = [], None
        if self._animation not in self.effects.playing:
            self.board.show_board(view.board)
        fixed: list[Mark] = [(0, ROWS - 1, (art.rails, LANES, ROWS))]
        if view.danger:
            fixed.append((0, ROWS - 1, (danger, LANES, 1, 1.0)))
        self.mark("chute", Layer.UNDER, fixed)
        self.mark(
            "bumpers", Layer.GHOST, [(x, y, (art.bumper, direction)) for x, y, direction in view.bumpers]
        )
        self.mark("floor", Layer.CUES, [(0, 0, (art.rising, LANES))] if view.floor_warns else [])
        self.mark("overflow", Layer.MARKS, self._overflow_marks)
        for layer, marks in self._cues.of(view).items():
            self.mark(layer.name, layer, marks)

    def show_hint(self, placement: Placement | None) -> None:
        """Draw nothing, since a hint in Drop moves the cursor instead."""

    def marks_of(self, placement: Placement, *, best: bool) -> list[Mark]:
        lanes = surged_lanes(Release(*placement._key))
        return [*super().marks_of(placement, best=best), *((x, ROWS - 1, (art.chosen, ROWS)) for x in lanes)]

    def forget(self) -> None:
        super().forget()
        self._new_steps, self._overflow_marks, self._settled_at = [], [], None

    def sprite_keys(self) -> Iterator[SpriteKey]:
        codes = [code for code in self.board.grid.tokens if code]
        yield from ((picture, code) for picture in (art.sphere, art.ghost) for code in codes)
        yield from ((art.shatter, code, frame) for code in codes for frame in range(art.SHATTER_FRAMES))
        yield from ((art.shock, frame) for frame in range(art.SHOCK_FRAMES))

    def loss_words(self) -> str:
        return self.tr("Overflow")

    def _play(self, board: Board) -> int:
        """Animate the new steps in place of whatever was still moving, and return how long they take."""
        self.effects.stop(self._animation)
        start, scenes, shares = self._new_steps[-1].time, [], [0.0]
        lasts = sum(step.lasts for step in self._new_steps if step.time == start)
        for step in self._new_steps:
            if step.time == start:  # earlier ones are past showing
                scenes.append(scene_of(step, board))
                self._decorate(step, scenes[-1], start + round(shares[-1] * lasts), step.lasts)
                shares.append(shares[-1] + step.lasts / lasts)
            board = board.changed(step.changes())
        items: list[Item] = []
        showing = -1

        def draw(done: float) -> None:
            nonlocal showing
            if done == 1:
                self.board.show_board(self._last_board or board)
                return
            index = sum(share <= done for share in shares[1:-1])
            scene = scenes[index]
            if showing != index:
                showing = index
                self.board.give_back(items)
                items[:] = self.board.put_marks(
                    [(0, 0, (art.sphere, motion.code)) for motion in scene.motions], Layer.PIECE
                )
                self.board.show_board(scene.still)
            for item, motion in zip(items, scene.motions, strict=True):
                point = motion.at((done - shares[index]) / (shares[index + 1] - shares[index]))
                item.setVisible(point is not None)
                if point:
                    item.setPos(self.board.point(*point))

        self._animation = self.effects.play(start, lasts, draw, items)
        return lasts

    def _decorate(self, step: Step, scene: Scene, start: int, lasts: int) -> None:
        effects, theme = self.effects, look.theme
        if look.lively:
            for (x, y, code), share in scene.breaks():
                frames = [(art.shatter, code, frame) for frame in range(art.SHATTER_FRAMES)]
                effects.flipbook(frames, [(x, y)], start + round(share * lasts), SHATTER_TIME)
        points, where, ink = (
            f"+{number(points_of(step))}",
            ((LANES - 1) / 2, min(scene.still.stack_height() + 0.5, ROWS - 3)),
            theme.text,
        )
        if isinstance(step, Matched):
            bright = effects.flashes.allow(start, start - step.time)
            rings: list[Mark] = [(x, y, (art.ring, bright)) for x, y, _ in step.gone]
            effects.fade(rings, Layer.MARKS, start, max(1, round(lasts * MATCH_SHOWS)), hold=0.9)
            hits: list[Mark] = [(x, y, (art.ring, False)) for x, y in step.cracked]
            effects.fade(hits, Layer.MARKS, start + lasts // 2, lasts + 100)
            where = fmean(x for x, _, _ in step.gone), fmean(y for _, y, _ in step.gone)
            if step.points:
                self.chain.note_pass(step.pass_number, step.points, step.gone, start)
                self._has_cleared = True
        elif isinstance(step, Released):
            x = step.added[0].x  # clear of the spheres, in this lane and beside it
            top = max(
                len(scene.still.column(lane).rstrip(b"\0"))
                for lane in range(max(0, x - 1), min(x + 2, LANES))
            )
            where = x, min(top + 1.2, ROWS - 2)
            if step.added[0].code == CORE:
                self._show_heavy_landing(step, start + landing_time(step) * lasts // step.lasts)
        if self._player is not None:
            points, ink = f"{theme.sign(SEATS[self._player])} {points}", seat_colour(self._player, theme)
        if points_of(step):
            effects.say(points, *where, start + lasts * 2 // 3, 0.042, ink)

    def _show_heavy_landing(self, step: Released, time: int) -> None:
        """A core presses down its own lane and both of its neighbours, and sends out a shock."""
        x, y, code = step.added[0]
        lanes = [Block(lane, y, code) for lane in (x - 1, x, x + 1) if 0 <= lane < LANES]
        self.effects.land(lanes, time, 0.22)
        if look.lively and not self.effects.wordless:
            self.effects.flipbook(
                [(art.shock, frame) for frame in range(art.SHOCK_FRAMES)], [(x, y)], time, 320
            )

    def _announce(self, text: str, time: int) -> None:
        self.effects.announce(text, (LANES - 1) / 2, ROWS - 3, time, 0.036, look.theme.text)
