"""The browser asks before it does something that cannot be undone."""

from PySide6.QtWidgets import QWidget

from chromafall_app.audio.speech import announce
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.overlay import Callback, Dialog
from chromafall_app.ui.widgets.text import CENTRE, Paragraph


class Question(Dialog):
    """This dialog has the focus on Cancel."""

    def __init__(self, parent: QWidget, title: str, words: str, yes: str, then: Callback) -> None:
        super().__init__(parent, 440)
        self._then = then
        self.open(
            Paragraph(title, "title", CENTRE),
            Paragraph(words, align=CENTRE),
            8,
            Button(self.tr("Cancel"), self.dismiss),
            Button(yes, self._agree),
        )
        announce(self, f"{title} {words}")

    def _agree(self) -> None:
        self.dismiss()
        self._then()
