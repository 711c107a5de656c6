"""A banner tells of a great deed in large letters, in the empty part of the well. One shows at a time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF

from chromafall_app.gameview.board_view import BoardView, Item, Layer
from chromafall_app.ui.easing import decelerate
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.sprites import Sprite

POP_TIME, FADE_TIME = 130, 220
SIZES = (0.7, 1, 1.12)  # by the strength of effects


class Words(NamedTuple):
    """This is one line of a banner. Its `height` is a share of the well's width."""

    text: str
    height: float
    ink: str
    kept: bool = True  # False for a figure that will hardly be seen again


class Banner(NamedTuple):
    """A banner is some lines, and when they are first wanted."""

    lines: tuple[Words, ...]
    start: int
    lasts: int


class Banners:
    """A count takes the place of whatever is showing, and news waits its turn."""

    def __init__(self, board: BoardView, make_room: Callable[[QRectF], None]) -> None:
        self._board, self._make_room = board, make_room
        self.stack_height = 0
        self._counts, self._news = deque[Banner](), deque[Banner]()
        self.showing: Banner | None = None
        self.bounds = QRectF()
        self._items: list[Item] = []
        self._middle = 0.0

    @property
    def busy(self) -> bool:
        return bool(self.showing or self._counts or self._news)

    def count(self, banner: Banner) -> None:
        self._counts.append(banner)

    def announce(self, banner: Banner) -> None:
        self._news.append(banner)

    def finish(self) -> None:
        self._counts.clear()
        self._news.clear()
        self._hide()

    def frame(self, now: int) -> None:
        due = None
        while self._counts and self._counts[0].start <= now:
            due = self._counts.popleft()
        if due and now < due.start + due.lasts:
            self._show(due)
        elif self.showing and now >= self.showing.start + self.showing.lasts:
            self._hide()
        if not (self.showing or self._counts) and self._news and self._news[0].start <= now:
            self._show(self._news.popleft()._replace(start=now))
        if self.showing:
            age, left = now - self.showing.start, self.showing.start + self.showing.lasts - now
            if look.lively:
                self._items[0].setScale(0.6 + 0.4 * decelerate(min(1, age / POP_TIME)))
            for item in self._items:
                item.setOpacity(min(1, left / FADE_TIME))

    def sprite(self, words: Words) -> Sprite:
        """Return a line's picture, shrunk if it would not fit the well."""
        sprites, columns = self._board.sprites, self._board.grid.width
        pixels = round(words.height * SIZES[look.effects] * columns * sprites.pixels)
        width = 2 * art.words(words.text, pixels, sprites.pixels, words.ink).left + 1
        key = words.text, max(8, int(pixels * min(1, 0.94 * columns / width))), sprites.pixels, words.ink
        return sprites(art.words, *key) if words.kept else sprites.make(art.words(*key))

    def _show(self, banner: Banner) -> None:
        board, grid = self._board, self._board.grid
        heights = [line.height * SIZES[look.effects] * grid.width * 0.74 + 0.3 for line in banner.lines]
        if not self.showing:  # a count stays where it began
            self._middle = (self.stack_height + grid.height - 2) / 2
        self._hide()
        y = min(self._middle + sum(heights) / 2, grid.height - 3.5)  # under where pieces appear
        for line, height in zip(banner.lines, heights, strict=True):
            item = board.put(self.sprite(line), (grid.width - 1) / 2, y - height / 2, Layer.BANNER)
            item.setTransformOriginPoint(item.boundingRect().center())
            self._items.append(item)
            self.bounds = self.bounds.united(item.sceneBoundingRect())
            y -= height
        self.showing = banner
        self._make_room(self.bounds)

    def _hide(self) -> None:
        self._board.give_back(self._items)
        self.showing, self._items, self.bounds = None, [], QRectF()
