"""The position editor sets Chroma Drop's targets, pieces and counters."""

from itertools import cycle, islice

from msgspec.structs import replace

from chromafall.board import Block, Grid
from chromafall.core.options import MODE, Options
from chromafall.core.puzzle import PUZZLE
from chromafall.games.chroma.counters import IDLE_LIMIT, MAX_INK, MAX_REROLLS
from chromafall.games.chroma.dealer import SHAPES
from chromafall.games.chroma.position import ChromaPosition
from chromafall.games.chroma.puzzles import MOST_PIECES
from chromafall.games.falling.pieces import Piece
from chromafall_app.games.falling.editing import FallingEditing
from chromafall_app.gameview.editing import Setting, Slot, counted


class ChromaEditing(FallingEditing[ChromaPosition]):
    """A piece of Chroma Drop is all of one colour, and the eraser empties the hold."""

    def painted(self, piece: Piece, index: int, code: int) -> Piece:
        return piece._replace(codes=(code,) * len(piece.codes))

    def as_puzzle(self, position: ChromaPosition) -> ChromaPosition:
        return replace(position, pieces=position.pieces[:MOST_PIECES], targets=position.targets[:1])

    def slots(self, grid: Grid, options: Options, position: ChromaPosition) -> list[Slot[ChromaPosition]]:
        def paint_target(index: int, code: int) -> ChromaPosition:
            targets = (*position.targets[:index], grid.tokens[code], *position.targets[index + 1 :])
            return replace(position, targets=targets) if code else position

        held = self.piece_slot(
            self.tr("Hold"),
            grid,
            SHAPES,
            position.held or position.pieces[0],
            lambda text: replace(position, held=text),
        )

        def paint_held(index: int, code: int) -> ChromaPosition:
            return held.paint(index, code) if code else replace(position, held=None, swapped=False)

        targets = [Block(x, 0, grid.codes[token]) for x, token in enumerate(position.targets)]
        hold = held._replace(paint=paint_held, blocks=held.blocks if position.held else [Block(0, 0, 0)])
        return [
            *self.piece_slots(grid, SHAPES, position),
            *([] if options[MODE] == PUZZLE else [hold]),
            Slot(self.tr("Target"), targets, paint_target),
        ]

    def settings(self, options: Options, position: ChromaPosition) -> list[Setting[ChromaPosition]]:
        ink = Setting(
            self.tr("Ink"), position.ink, counted(range(MAX_INK + 1)), lambda ink: replace(position, ink=ink)
        )
        if options[MODE] == PUZZLE:
            targets = Setting(
                self.tr("Targets"),
                len(position.targets),
                counted(range(1, 4)),
                lambda count: replace(position, targets=tuple(islice(cycle(position.targets), count))),
            )
            return [ink, targets, self.piece_count(position, MOST_PIECES)]
        return [
            ink,
            Setting(
                self.tr("Rerolls"),
                position.rerolls,
                counted(range(MAX_REROLLS + 1)),
                lambda rerolls: replace(position, rerolls=rerolls),
            ),
            Setting(
                self.tr("Pieces left for the target"),
                IDLE_LIMIT - position.idle,
                counted(range(1, IDLE_LIMIT + 1)),
                lambda left: replace(position, idle=IDLE_LIMIT - left),
            ),
        ]
