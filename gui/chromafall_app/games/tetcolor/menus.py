"""The menus show Tetcolor and Duo by a sample board and a sheet of their shapes."""

from PySide6.QtWidgets import QWidget

from chromafall.board import Block
from chromafall.core.options import MODE, Options, salvage_options
from chromafall.games.cells import colour_of
from chromafall.games.falling.modes import TIME_ATTACK
from chromafall.games.falling.pieces import Piece
from chromafall.games.tetcolor.variants import VARIANTS
from chromafall_app.games.achievement import Achievement, figure, longest_chain
from chromafall_app.games.demo import Demo
from chromafall_app.games.falling.sheet import shape_sheet
from chromafall_app.games.menus import Form, Menus
from chromafall_app.storage.store import Store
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
        arcade = options.get("edition") != "classic"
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

    def daily_options(self, store: Store) -> Options:
        return salvage_options(self.spec.options, {MODE: TIME_ATTACK})

    def achievements(self) -> list[Achievement]:
        in_time = figure("score", mode=TIME_ATTACK)
        return [
            Achievement(self.tr("Knock-on"), self.tr("Make a chain of 3 in Tetcolor."), 3, longest_chain),
            Achievement(self.tr("Builder"), self.tr("Make a chain of 5 in Tetcolor."), 5, longest_chain),
            Achievement(self.tr("Architect"), self.tr("Make a chain of 8 in Tetcolor."), 8, longest_chain),
            Achievement(
                self.tr("Worth the wait"),
                self.tr("Score 1,000 with one move in Tetcolor."),
                1000,
                figure("best_move"),
                alone=True,
            ),
            Achievement(
                self.tr("Steady hands"),
                self.tr("Clear 400 blocks in Tetcolor's Normal style."),
                400,
                figure("destroyed", style="normal"),
                alone=True,
            ),
            Achievement(
                self.tr("Quick thinker"), self.tr("Score 1,000 in Tetcolor's time attack."), 1000, in_time
            ),
        ]


class DuoMenus(TetcolorMenus):
    """Duo's menus have a sample that is as wide as its board, and achievements of their own."""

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

    def achievements(self) -> list[Achievement]:
        return [
            Achievement(self.tr("Deep water"), self.tr("Make a chain of 6 in Duo."), 6, longest_chain),
            Achievement(
                self.tr("Staying power"),
                self.tr("Clear 600 blocks in Duo."),
                600,
                figure("destroyed"),
                alone=True,
            ),
            Achievement(
                self.tr("Any shape"),
                self.tr("Score 2,000 in Duo's Crazy style."),
                2000,
                figure("score", style="crazy"),
                alone=True,
            ),
        ]
