"""The top left corner of a screen: the way back, and where the player is."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from chromafall_app.widgets.boxes import column, row
from chromafall_app.widgets.buttons import BackButton
from chromafall_app.widgets.text import Label


class Heading(QWidget):
    def __init__(self, title: str, detail: str, back_name: str, back: Callable[[], object]) -> None:
        super().__init__()
        self.back = BackButton(back_name, back)
        self.setLayout(
            row(self.back, gap=6).add(column(Label(title, "heading"), Label(detail), gap=2), share=1)
        )
