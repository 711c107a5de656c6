"""A renderer draws a game on its board from events and views, without working out any rule."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from chromafall.board import Block
from chromafall.core.view import Placement, View
from chromafall.events import Event
from chromafall_app.gameview.board_view import BoardView, Item, Layer
from chromafall_app.gameview.effects import Effects
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.sprites import Mark, SpriteKey

V = TypeVar("V", bound=View)


class Renderer(QObject, Generic[V]):
    """Each game subclasses this to turn its views and events into sprites and effects."""

    ghosts = True  # whether it shows what a drop from here would do

    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self.board = board
        self.effects = Effects(board)
        self._marks: dict[str, tuple[Sequence[Mark], list[Item]]] = {}

    def show_event(self, event: Event) -> None:
        """Start an event's effects. They are first drawn after `show_view`."""

    def show_view(self, view: V) -> None:
        self.board.show_board(view.board.changed(self.settled(view)))

    def show_hint(self, placement: Placement | None) -> None:
        self.mark("hint", Layer.MARKS, self.marks_of(placement, best=True) if placement else [])

    def marks_of(self, placement: Placement, *, best: bool) -> list[Mark]:
        """Preview a move: the best one solid and ringed, and any other faint and dashed."""
        return [(x, y, (art.previewed_block, self.board.tile, code, best)) for x, y, code in placement.blocks]

    def settled(self, view: V) -> Iterable[Block]:
        """Return the blocks to show with another code than the board has for them."""
        return ()

    def reset(self) -> None:
        """Drop all that was drawn at another size."""
        self.effects.finish()
        for name in self._marks:
            self.mark(name, Layer.UNDER, [])

    def forget(self) -> None:
        """Drop all that past events left, since the next view does not follow from them."""
        self.effects.finish()

    def sprite_keys(self) -> Iterator[SpriteKey]:
        """Yield the sprites to paint ahead of time, so that no frame of a chain has to."""
        yield from ((self.board.tile, code) for code in self.board.grid.tokens if code)
        yield from ((art.burst, colour, frame) for colour in range(7) for frame in range(art.BURST_FRAMES))

    def items(self, name: str) -> list[Item]:
        return self._marks[name][1] if name in self._marks else []

    def mark(self, name: str, layer: Layer, marks: Sequence[Mark]) -> None:
        """Show a group of sprites in place of the last of that name, until the next."""
        shown, items = self._marks.get(name, ([], []))
        if marks != shown:
            self.board.give_back(items)
            self._marks[name] = marks, self.board.put_marks(marks, layer)
