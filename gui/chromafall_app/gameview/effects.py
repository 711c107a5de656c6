"""Animations are functions of the game's clock, so they pause with it and no rule waits for them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF

from chromafall.board import Block, Cell
from chromafall_app.gameview.banners import Banners
from chromafall_app.gameview.board_view import BoardView, Item, Layer
from chromafall_app.gameview.flashes import Flashes
from chromafall_app.ui.easing import accelerate, decelerate
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.sprites import Art, Mark, SpriteKey

BURST_TIME = 260
WORDS_TIME = 1100
PLATE_TIME = 1650  # for words on a plate
SETTLE_TIME, LAND_TIME, SPARKS_TIME = 40, 170, 900
MOST_SPARKS = 48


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
        self.banners = Banners(board, self._make_room)
        self._announced: Effect | None = None
        self._words: list[tuple[Item, QRectF]] = []  # that are rising, each with the room that it needs
        self._chance = Random(0)

    @property
    def busy(self) -> bool:
        return bool(self.playing) or self.banners.busy

    def frame(self, now: int) -> None:
        self.banners.frame(now)
        playing, self.playing = self.playing, []
        for effect in playing:
            if now >= effect.start + effect.lasts:
                self._end(effect)
            else:
                self.playing.append(effect)
                if now >= effect.start:
                    effect.draw((now - effect.start) / effect.lasts)

    def finish(self) -> None:
        self.banners.finish()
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
        if not look.lively:
            return
        cells = defaultdict(list)
        for x, y, code in blocks:
            cells[colour(code)].append((x, y))
        for shade, group in cells.items():
            frames = [(art.burst, shade, frame) for frame in range(art.BURST_FRAMES)]
            self.flipbook(frames, group, start, BURST_TIME)

    def fountain(self, x: float, y: float, start: int, count: int) -> None:
        """Throw glyphs up from a point, as many more as the effects are strong."""
        board, chance, grid = self.board, self._chance, self.board.grid
        count, power = min(MOST_SPARKS, count * look.lively), min(1, 0.45 + count / 24)
        throws = [
            ((chance.uniform(0, grid.width - 1) - x) * power, chance.uniform(0.5, 1.1) * grid.height * power)
            for _ in range(count)
        ]
        items: list[Item] = []

        def draw(done: float) -> None:
            if not items and done < 1:
                items.extend(
                    board.put_marks([(x, y, (art.spark, 1 + n % 6)) for n in range(count)], Layer.WET)
                )
            opacity, spread = min(1, 3 * (1 - done)), decelerate(done)
            for item, (across, up) in zip(items, throws, strict=False):
                column = x + across * spread
                item.setPos(
                    board.point(column, max(0, min(y + up * done * (1.6 - 1.5 * done), grid.height - 1)))
                )
                if opacity < 1:
                    item.setOpacity(opacity)

        if count and not self.wordless:
            self.play(start, SPARKS_TIME, draw, items)

    def land(self, blocks: Sequence[Block], start: int, weight: float) -> None:
        """Raise dust under blocks that land hard, and press their columns down by `weight` cells."""
        board, lowest = self.board, min(block.y for block in blocks)
        if not look.lively or self.wordless:
            return
        feet = sorted(block[:2] for block in blocks if block.y == lowest)
        self.flipbook(
            [(art.dust, frame) for frame in range(art.DUST_FRAMES)], list({feet[0], feet[-1]}), start, 260
        )
        tops = {x: y for x, y, _ in sorted(blocks)}
        pressed = [
            (board.block_item(x, y), board.point(x, y).y(), (y + 1) / (top + 1))
            for x, top in tops.items()
            for y in range(top + 1)
        ]

        def draw(done: float) -> None:
            dip = weight * board.sprites.cell * math.sin(math.pi * math.sqrt(done))
            for item, rest_y, share in pressed:
                item.setY(rest_y + (dip * share if done < 1 else 0))

        if weight:
            self.play(start, LAND_TIME, draw, [])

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
            elif look.lively:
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
        climb = 0.0 if look.reduced_motion else self.board.grid.height / 20

        def draw(done: float) -> None:
            nonlocal start_y
            if not items and done < 1:  # painted only now, since an event's own frame is busy enough
                items.append(self._write(x, y, height, climb, partial(art.words, text, ink=ink, plate=plate)))
                start_y = items[0].y()
            for item in items:
                item.setY(start_y - climb * self.board.sprites.cell * decelerate(done))
                item.setOpacity(min(1, done * 12, (1 - done) * 4))
                if done == 1:
                    self._words = [each for each in self._words if each[0] is not item]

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
        item = self.board.put(self.board.sprites.make(picture), x, y, Layer.WORDS)
        room, banner = (
            item.sceneBoundingRect().adjusted(0, -climb * self.board.sprites.cell, 0, 0),
            self.banners.bounds,
        )
        if room.intersects(banner):
            item.moveBy(0, banner.bottom() + 1 - room.top())
            room.moveTop(banner.bottom() + 1)
        self._make_room(room)
        self._words.append((item, room))
        return item

    def _make_room(self, room: QRectF) -> None:
        """Hide the older words that are in the way, so that none is printed over another."""
        for item, taken in self._words:
            if taken.intersects(room):
                item.hide()

    def _end(self, effect: Effect) -> None:
        effect.draw(1)
        self.board.give_back(effect.items)
