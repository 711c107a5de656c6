"""The position editor paints Tetcolor and Duo with colours and, in Arcade, with specials and ice."""

from msgspec.structs import replace

from chromafall.board import Grid
from chromafall.core.mode import VERSUS
from chromafall.core.options import MODE, Options
from chromafall.core.puzzle import PUZZLE
from chromafall.games.cells import COLOURS, ICE, Special, code_of, colour_of, is_iced, special_of
from chromafall.games.tetcolor.position import TetcolorPosition
from chromafall.games.tetcolor.puzzles import MOST_PIECES, PLAYED_AS
from chromafall.games.tetcolor.variants import VARIANTS
from chromafall_app.games.falling.editing import FallingEditing
from chromafall_app.gameview.editing import Setting, Slot, counted


class TetcolorEditing(FallingEditing[TetcolorPosition]):
    """Arcade has a second row of brushes: the colour in use with each special, and with or without ice."""

    def brushes(self, grid: Grid, options: Options, brush: int) -> list[list[int]]:
        colours = list(range(len(COLOURS) + 1))
        if options.get("edition") == "classic":
            return [colours]
        colour, iced = colour_of(brush) or 1, is_iced(brush)
        specials = [code_of(colour, special, iced=iced) for special in Special if special]
        return [colours, [*specials, code_of(colour, special_of(brush), iced=iced) ^ ICE]]

    def slots(self, grid: Grid, options: Options, position: TetcolorPosition) -> list[Slot[TetcolorPosition]]:
        return self.piece_slots(grid, VARIANTS[grid.game].shapes({**PLAYED_AS, **options}), position)

    def settings(self, options: Options, position: TetcolorPosition) -> list[Setting[TetcolorPosition]]:
        if options[MODE] == VERSUS:
            waiting = counted(range(max(100, position.waiting + 1)))
            return [
                Setting(self.tr("Waiting"), position.waiting, waiting, lambda n: replace(position, waiting=n))
            ]
        return [self.piece_count(position, MOST_PIECES)] if options[MODE] == PUZZLE else []
