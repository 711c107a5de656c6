"""The menus show Tetcolor and Duo by a sample board and a sheet of their shapes."""

from PySide6.QtWidgets import QWidget

from chromafall.board import Block
from chromafall.core.options import Options
from chromafall.games.cells import colour_of
from chromafall.games.falling.pieces import Piece
from chromafall.games.tetcolor.variants import VARIANTS
from chromafall_app.games.demo import Demo
from chromafall_app.games.falling.sheet import shape_sheet
from chromafall_app.games.menus import Form, Menus
from chromafall_app.ui.tiles.picture import Picture
from chromafall_app.ui.widgets.boxes import Panel
from chromafall_app.ui.widgets.text import caption

UNTIMED_ARCADE: Options = {"edition": "arcade", "style": "relax", "speed": "untimed"}


class TetcolorMenus(Menus):
    """This class gives a sample of Tetcolor's board, and the panel of its shapes and specials."""

    demo = Demo(
        UNTIMED_ARCADE,
        {"board": (". . G Y . . .", "B G R P . O~ .", "Y P| O B R Y G#"), "pieces": ("G Y",)},
        ("soft_drop",) * 10,
        ("right", "soft_drop", "soft_drop", "hard_drop"),
    )

    def picture(self, options: Options) -> list[Block]:
        arcade = options["edition"] == "arcade"
        return [Block(x, y, code if arcade else colour_of(code)) for x, y, code in super().picture(options)]

    def explain(self, form: Form) -> QWidget:
        from chromafall_app.games.tetcolor.hud import Legend

        options = form.options
        pieces = [
            Piece(shape, (1 + index % 6,) * len(shape.poses[0]))
            for index, shape in enumerate(VARIANTS[self.spec.id].shapes(options))
        ]
        shapes = Picture(100, 80, 40, well=True, centred=True).show_blocks(shape_sheet(pieces))
        panel = Panel(caption(self.tr("Shapes")), gap=8, margin=24)
        panel.box.add(shapes, share=1)
        if options["edition"] == "arcade":
            panel.box.add(12, Legend(explained=True))
        return panel


class DuoMenus(TetcolorMenus):
    """Duo's menus differ from Tetcolor's only in a sample that is as wide as its board."""

    demo = Demo(
        UNTIMED_ARCADE,
        {
            "board": (
                ". P . . . . . . . .",
                "O P . . . . G . . .",
                "B Y R- Y . . R O# . B*",
                "R O P G . . P B G Y",
            ),
            "pieces": ("B R/Y O",),
        },
        ("soft_drop",) * 17,
        ("soft_drop", "soft_drop", "soft_drop", "hard_drop"),
    )
