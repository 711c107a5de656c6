"""A comment on a move is typed in this dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from chromafall_app.storage.notes import LONGEST_COMMENT
from chromafall_app.ui.widgets.boxes import row
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.overlay import Dialog
from chromafall_app.ui.widgets.text import Label


class CommentDialog(Dialog):
    """Enter keeps the line, and an empty one removes the comment."""

    def __init__(self, parent: QWidget, title: str, text: str, keep: Callable[[str], object]) -> None:
        super().__init__(parent, 560)
        self._keep = keep
        self.line = QLineEdit(text, maxLength=LONGEST_COMMENT)
        self.line.setAccessibleName(title)
        self.line.returnPressed.connect(self._save)
        buttons = Button(self.tr("Save"), self._save), Button(self.tr("Cancel"), self.dismiss)
        self.open(Label(title, "heading"), self.line, row(*buttons, gap=8, even=True))
        self.line.setFocus()

    def _save(self) -> None:
        self.dismiss()
        self._keep(self.line.text().strip())
