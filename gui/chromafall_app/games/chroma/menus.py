"""The menus show Chroma Drop by a sample board and a chart of its colours."""

from PySide6.QtWidgets import QWidget

from chromafall.games.chroma.counters import IDLE_LIMIT
from chromafall_app.games.chroma.pictures import mixing_chart
from chromafall_app.games.demo import Demo
from chromafall_app.games.menus import Form, Menus
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, row
from chromafall_app.ui.widgets.text import Paragraph, caption


class ChromaMenus(Menus):
    """This class gives a sample of Chroma Drop's board, and the panel that explains mixing."""

    demo = Demo(
        {"clock": "untimed"},
        {
            "board": ("Y Y . . . .", "P P P P . .", "P P P P R R"),
            "pieces": ("B B",),
            "targets": ("P", "G", "Y"),
        },
        ("soft_drop",) * 9,
        ("right", "right", "soft_drop", "soft_drop", "soft_drop", "hard_drop"),
    )

    def explain(self, form: Form) -> QWidget:
        points = [
            self.tr(
                "A piece mixes with a different primary right beneath it. A mixed colour never mixes again."
            ),
            self.tr(
                "A full row clears when it is the target colour. Any other is kept until its turn comes."
            ),
            self.tr("The target moves on after a clear, or after {0} pieces without one.").format(IDLE_LIMIT),
            self.tr(
                "A row that can no longer be one colour is dead. Bleach overwrites the cells beneath it."
            ),
        ]
        chart = row(STRETCH).add(mixing_chart(40), share=3).add(STRETCH)
        return Panel(
            caption(self.tr("Mixing")), chart, 6, *map(Paragraph, points), STRETCH, gap=12, margin=24
        )
