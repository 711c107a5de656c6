"""What practice adds to a game: undo, redo, hints and a quick restart."""

from PySide6.QtCore import QCoreApplication, Qt

from chromafall_app.play.controls import HINT, REDO, UNDO, Binding


def practice_bindings() -> list[Binding]:
    return [
        Binding(UNDO, QCoreApplication.translate("Practice", "Undo"), (Qt.Key.Key_U, Qt.Key.Key_Backspace)),
        Binding(REDO, QCoreApplication.translate("Practice", "Redo"), (Qt.Key.Key_Y,)),
        Binding(HINT, QCoreApplication.translate("Practice", "Hint"), (Qt.Key.Key_H,)),
    ]
