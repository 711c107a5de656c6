"""What a game shows on the board. A stage listens to events, and works out no rule."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from chromafall.board import Block
from chromafall.events import Event
from chromafall.games.spec import View
from chromafall_app.play.board_view import BoardView, Item, Layer, Mark, Wanted
from chromafall_app.play.effects import Effects
from chromafall_app.tiles import art

V = TypeVar("V", bound=View)


class Stage(QObject, Generic[V]):
    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self.board = board
        self.effects = Effects(board)
        self._marks: dict[str, tuple[Sequence[Mark], list[Item]]] = {}

    def tell(self, event: Event) -> None:
        """Start an event's effects. They are first drawn after `show_view`."""

    def show_view(self, view: V) -> None:
        self.board.show_board(view.board.changed(self.settled(view)))

    def settled(self, view: V) -> Iterable[Block]:
        """Blocks to show with another code than the board has for them."""
        return ()

    def reset(self) -> None:
        """Drop all that was drawn at another size."""
        self.effects.finish()
        for name in self._marks:
            self.mark(name, Layer.UNDER, [])

    def forget(self) -> None:
        """Drop all that past events left, since the next view does not follow from them."""
        self.effects.finish()

    def wanted(self) -> Iterator[Wanted]:
        """Sprites to paint ahead of time, so that no frame of a chain has to."""
        yield from ((self.board.tile, code) for code in self.board.field.tokens if code)
        yield from ((art.burst, colour, frame) for colour in range(7) for frame in range(art.BURST_FRAMES))

    def items(self, name: str) -> list[Item]:
        return self._marks[name][1] if name in self._marks else []

    def mark(self, name: str, layer: Layer, marks: Sequence[Mark]) -> None:
        """Show a group of sprites in place of the last of that name, until the next."""
        shown, items = self._marks.get(name, ([], []))
        if marks != shown:
            self.board.give_back(items)
            self._marks[name] = marks, self.board.put_marks(marks, layer)
