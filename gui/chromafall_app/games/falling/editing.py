"""The position editor changes a falling game's pieces in the same way, whichever game it is."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from typing import TypeVar

from msgspec.structs import replace

from chromafall.board import Grid
from chromafall.games.falling.pieces import Piece, Shape
from chromafall.games.falling.position import FallingPosition, read_piece, write_piece
from chromafall_app.gameview.editing import Editing, Setting, Slot, counted

P = TypeVar("P", bound=FallingPosition)


class FallingEditing(Editing[P]):
    """This class makes a slot of each piece in sight."""

    def piece_slots(self, grid: Grid, shapes: Sequence[Shape], position: P) -> list[Slot[P]]:
        def put(index: int, text: str) -> P:
            return replace(position, pieces=(*position.pieces[:index], text, *position.pieces[index + 1 :]))

        coming = len(position.pieces) - 1
        names = (
            [self.tr("Next {0}").format(n + 1) for n in range(coming)] if coming > 1 else [self.tr("Next")]
        )
        return [
            self.piece_slot(name, grid, shapes, text, partial(put, index))
            for index, (name, text) in enumerate(
                zip([self.tr("In hand"), *names], position.pieces, strict=False)
            )
        ]

    def piece_count(self, position: P, most: int) -> Setting[P]:
        def change(count: int) -> P:
            return replace(position, pieces=tuple(islice(cycle(position.pieces), count)))

        return Setting(self.tr("Pieces"), len(position.pieces), counted(range(1, most + 1)), change)

    def piece_slot(
        self, name: str, grid: Grid, shapes: Sequence[Shape], text: str, put: Callable[[str], P]
    ) -> Slot[P]:
        piece = read_piece(text, grid, shapes)

        def paint(index: int, code: int) -> P:
            return put(write_piece(self.painted(piece, index, code) if code else piece, grid))

        def reshape() -> P:
            shape = shapes[(shapes.index(piece.shape) + 1) % len(shapes)]
            codes = tuple(islice(cycle(piece.codes), len(shape.poses[0])))
            return put(write_piece(Piece(shape, codes), grid))

        return Slot(name, piece.at(), paint, reshape)

    def painted(self, piece: Piece, index: int, code: int) -> Piece:
        return piece._replace(codes=(*piece.codes[:index], code, *piece.codes[index + 1 :]))
