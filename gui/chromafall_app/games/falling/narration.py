"""Falling pieces are put into words here, for those who play by ear."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from chromafall.board import Block
from chromafall.games.cells import colour_of
from chromafall.games.falling.view import FallingView
from chromafall_app.gameview.narration import Narration, sentences
from chromafall_app.i18n.block_names import colour_name
from chromafall_app.i18n.formats import number

V = TypeVar("V", bound=FallingView)


class FallingNarration(Narration[V]):
    """This narration says which piece is in hand, where it would land, and which come next."""

    def cell(self, code: int) -> str:
        return colour_name(colour_of(code))

    def piece(self, blocks: Sequence[Block]) -> str:
        return self.cells(code for _, _, code in blocks)

    def in_hand(self, view: V) -> str:
        return self.tr("Piece: {0}").format(self.piece(view.hand.piece.at())) if view.hand else ""

    def columns(self, view: V) -> list[int]:
        return sorted({x for x, _, _ in view.piece})

    def aim(self, view: V, *, full: bool) -> str:
        ghost = sorted(view.ghost)
        if not ghost:
            return ""
        if full:
            each = self.tr("column {0} from row {1} up, {2}")
            columns = (list(blocks) for _, blocks in groupby(ghost, lambda block: block.x))
            where = "; ".join(
                each.format(blocks[0].x + 1, blocks[0].y + 1, self.piece(blocks)) for blocks in columns
            )
        else:
            where = self.tr("columns {0}, row {1}").format(
                self.numbers(self.columns(view)), min(y for _, y, _ in ghost) + 1
            )
        return sentences(self.tr("Lands in {0}").format(where), *self.drop_effects(view))

    def drop_effects(self, view: V) -> list[str]:
        """Say what a hard drop would do now."""
        raise NotImplementedError

    def panels(self, view: V) -> str:
        coming = "; ".join(self.piece(piece.at()) for piece in view.next)
        return sentences(
            self.tr("Score {0}").format(number(view.score)),
            self.tr("Level {0}").format(view.level),
            self.tr("Next: {0}").format(coming),
        )

    @staticmethod
    def numbers(indexes: Iterable[int]) -> str:
        return ", ".join(str(index + 1) for index in indexes)
