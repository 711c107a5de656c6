"""While a move is being tried, this bar takes the place of a screen's own buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from chromafall_app.study.picker import MovePicker
from chromafall_app.ui.widgets.boxes import column
from chromafall_app.ui.widgets.buttons import Button


class TryBar(QWidget):
    """The bar has the game's steering buttons, over one that gives the try up."""

    def __init__(self, picker: MovePicker, words: str, give_up: Callable[[], object]) -> None:
        super().__init__(visible=False)
        self.give_up = Button(words, give_up, "tight")
        self.give_up.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(picker.buttons(), self.give_up))
