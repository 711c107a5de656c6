"""Tetcolor and Duo are two variants of one set of rules."""

from typing import NamedTuple

from chromafall.board import Grid
from chromafall.core.options import Options
from chromafall.games.cells import PAINTS, TOKENS
from chromafall.games.falling.pieces import AWKWARD, COMPACT, TETROMINOES
from chromafall.kernels import Shape
from chromafall.kernels.tetcolor import ChainResolver


class Variant(NamedTuple):
    """A variant has its own size of board, its own shapes, and its own rule for full rows."""

    grid: Grid
    resolver: ChainResolver
    usual_shapes: tuple[Shape, ...]
    crazy_shapes: tuple[Shape, ...]  # which the Crazy style deals as well

    def shapes(self, options: Options) -> tuple[Shape, ...]:
        return self.usual_shapes + self.crazy_shapes if options["style"] == "crazy" else self.usual_shapes


def _variant(grid: Grid, usual: tuple[Shape, ...], crazy: tuple[Shape, ...], *, rows_clear: bool) -> Variant:
    return Variant(grid, ChainResolver(grid.width, grid.height, rows_clear), usual, crazy)


VARIANTS = {
    "tetcolor": _variant(Grid("tetcolor", 7, 16, TOKENS, PAINTS), COMPACT, TETROMINOES, rows_clear=False),
    "duo": _variant(Grid("duo", 10, 24, TOKENS, PAINTS), COMPACT + TETROMINOES, AWKWARD, rows_clear=True),
}
