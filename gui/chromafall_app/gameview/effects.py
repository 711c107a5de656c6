"""Animations are functions of the game's clock, so they pause with it and no rule waits for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from chromafall.board import Block, Cell
from chromafall_app.gameview.board_view import BoardView, Item, Layer
from chromafall_app.gameview.flashes import Flashes
from chromafall_app.ui.easing import accelerate, decelerate
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.sprites import Art, Mark, SpriteKey

BURST_TIME = 260
WORDS_TIME = 1100
PLATE_TIME = 1650  # for words on a plate
SETTLE_TIME = 40


class Effect(NamedTuple):
    """An effect is one animation, with its timing and the items that it draws on."""

    start: int
    lasts: int
    draw: Callable[[float], None]  # takes the share of its time that has gone, and 1 at the end
    items: list[Item]  # given back at the end


class Effects:
    """This class starts a board's animations, and draws those that are running at each frame."""

    def __init__(self, board: BoardView) -> None:
        self.board = board
        self.wordless = False  # for a still picture, which rising words would only cover
        self.flashes = Flashes()
        self.playing: list[Effect] = []
        self._announced: Effect | None = None

    def frame(self, now: int) -> None:
        playing, self.playing = self.playing, []
        for effect in playing:
            if now >= effect.start + effect.lasts:
                self._end(effect)
            else:
                self.playing.append(effect)
                if now >= effect.start:
                    effect.draw((now - effect.start) / effect.lasts)

    def finish(self) -> None:
        while self.playing:
            self._end(self.playing.pop())

    def play(self, start: int, lasts: int, draw: Callable[[float], None], items: list[Item]) -> Effect:
        """Start an effect. Its `draw` may add to the items."""
        self.playing.append(Effect(start, lasts, draw, items))
        return self.playing[-1]

    def stop(self, effect: Effect | None) -> None:
        if effect in self.playing:
            self.playing.remove(effect)
            self._end(effect)

    def fade(
        self, marks: Sequence[Mark], layer: Layer, start: int, lasts: int, *, rise: float = 0, hold: float = 0
    ) -> None:
        """Fade marks in until the share `rise` of the time, keep them until `hold`, then fade them out."""
        items: list[Item] = []
        shown = 1.0

        def draw(done: float) -> None:
            nonlocal shown
            if not items:
                items.extend(self.board.put_marks(marks, layer))
            opacity = done / rise if done < rise else min(1, (1 - done) / (1 - hold))
            if opacity != shown:
                shown = opacity
                for item in items:
                    item.setOpacity(opacity)

        self.play(start, lasts, draw, items)

    def flipbook(
        self,
        frames: Sequence[SpriteKey],
        cells: Sequence[Cell],
        start: int,
        lasts: int,
        layer: Layer = Layer.SPARKS,
    ) -> None:
        """Show the frames one after another on each of these cells. They must all be of one size."""
        items: list[Item] = []
        shown = -1

        def draw(done: float) -> None:
            nonlocal shown
            frame = int(done * len(frames))
            if frame != shown and frame < len(frames):
                sprite = self.board.sprites(*frames[frame])
                for item in items:
                    item.setPixmap(sprite.pixmap)
                if not items:
                    items.extend(self.board.put(sprite, x, y, layer) for x, y in cells)
            shown = frame

        self.play(start, lasts, draw, items)

    def burst(self, blocks: Iterable[Block], start: int, colour: Callable[[int], int]) -> None:
        if look.reduced_motion:
            return
        cells = defaultdict(list)
        for x, y, code in blocks:
            cells[colour(code)].append((x, y))
        for shade, group in cells.items():
            frames = [(art.burst, shade, frame) for frame in range(art.BURST_FRAMES)]
            self.flipbook(frames, group, start, BURST_TIME)

    def linger(self, blocks: Iterable[Block], until: int, layer: Layer = Layer.PIECE) -> None:
        """Go on showing blocks that the board has already lost."""
        marks: list[Mark] = [(x, y, (self.board.tile, code)) for x, y, code in blocks]
        self.play(until, 0, lambda done: None, self.board.put_marks(marks, layer))

    def fall(self, falls: Iterable[tuple[Block, int]], start: int, lasts: int) -> None:
        """Bring settled blocks down from where they were, faster and faster, with a small rebound."""
        board, cell = self.board, self.board.sprites.cell
        moving = [(board.block_item(x, y), board.point(x, y).y(), rows * cell) for (x, y, _), rows in falls]
        lands = 1 - SETTLE_TIME / lasts

        def draw(done: float) -> None:
            after = (done - lands) / (1 - lands)
            share = rebound = 0.0
            if after < 0:
                share = 1 - accelerate(done / lands)
            elif not look.reduced_motion:
                rebound = after * (1 - after) * 0.3 * cell
            for item, rest_y, height in moving:
                item.setY(rest_y - height * share - rebound)

        self.play(start, lasts, draw, [])

    def say(
        self, text: str, x: float, y: float, start: int, height: float, ink: str, *, plate: bool = False
    ) -> None:
        """Show words that rise from a point. `height` is a share of the well's."""
        if self.wordless:
            return
        items: list[Item] = []
        start_y = 0.0
        climb = 0.0 if look.reduced_motion else self.board.grid.height / 14

        def draw(done: float) -> None:
            nonlocal start_y
            if not items:  # painted only now, since an event's own frame is busy enough
                items.append(self._write(x, y, height, climb, partial(art.words, text, ink=ink, plate=plate)))
                start_y = items[0].y()
            items[0].setY(start_y - climb * self.board.sprites.cell * decelerate(done))
            items[0].setOpacity(min(1, done * 12, (1 - done) * 4))

        self.play(start, PLATE_TIME if plate else WORDS_TIME, draw, items)

    def announce(self, text: str, x: float, y: float, start: int, height: float, ink: str) -> None:
        """Show rising words on a plate, in place of the last announcement."""
        self.stop_announcement()
        self.say(text, x, y, start, height, ink, plate=True)
        self._announced = None if self.wordless else self.playing[-1]

    def stop_announcement(self) -> None:
        self.stop(self._announced)

    def _write(
        self, x: float, y: float, height: float, climb: float, words: Callable[[int, int], Art]
    ) -> Item:
        """Put words on the board, shrunk and moved so that they stay inside the well."""
        grid, cell = self.board.grid, self.board.sprites.pixels
        pixels = height * grid.height * cell
        picture = words(round(pixels), cell)
        if (too_wide := (2 * picture.left + 1) / grid.width) > 1:
            picture = words(max(1, int(pixels / too_wide)), cell)
        x = max(picture.left, min(x, grid.width - 1 - picture.right))
        y = min(y, grid.height - 1 - picture.top - climb)
        return self.board.put(self.board.sprites.make(picture), x, y, Layer.WORDS)

    def _end(self, effect: Effect) -> None:
        effect.draw(1)
        self.board.give_back(effect.items)
