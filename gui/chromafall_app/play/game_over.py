"""The result, over the play screen."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QElapsedTimer, QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.games.presenter import Outcome
from chromafall_app.play.overlays import Does, Overlay
from chromafall_app.themes.look import look
from chromafall_app.widgets.boxes import Item, column, row
from chromafall_app.widgets.buttons import Button
from chromafall_app.widgets.text import CENTRE, RIGHT, Label, Paragraph, caption, number

GUARD_TIME = 500
Offer = tuple[str, Does]


class GameOver(Overlay):
    """It ignores keys and clicks at first, since the player's hands are still playing."""

    def __init__(self, parent: QWidget, home: Does) -> None:
        super().__init__(parent, 560, home)
        self._shown = QElapsedTimer()
        self._shown.start()

    def show_result(
        self,
        outcome: Outcome,
        score: int,
        best: int | None,
        note: str,
        board: QWidget,
        offers: Sequence[Sequence[Offer]],
    ) -> None:
        """`best` is None for a game that keeps none. The offers are rows of buttons."""
        lines = [
            row().add(Label(name), share=1).add(Label(value, "strong", RIGHT))
            for name, value in outcome.figures
        ]
        body: list[Item] = [outcome.body]
        if not outcome.body:
            figures = (
                row(gap=18).add(board, share=2).add(column(*lines, gap=8), share=3 if look.portrait else 4)
            )
            body = [Label(number(score), "huge", CENTRE), *self._verdict(score, best), 4, figures]
        notes = [Paragraph(note, "small", CENTRE)] if note else []
        buttons = [
            row(*(self._button(*offer) for offer in line), gap=8, even=True) for line in offers if line
        ]
        self.open(caption(outcome.heading, CENTRE), *body, *notes, 6, *buttons)

    def copier(self, text: str) -> Callable[[], None]:
        def copy() -> None:
            QGuiApplication.clipboard().setText(text)
            if isinstance(button := self.focusWidget(), Button):
                button.setText(self.tr("Copied"))

        return copy

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() != QEvent.Type.ShortcutOverride
            and event.isAutoRepeat()
        ):
            return True
        presses = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        return event.type() in presses and not self._shown.hasExpired(GUARD_TIME)

    def _verdict(self, score: int, best: int | None) -> Iterable[Label]:
        if best is not None and score > best:
            yield Label(self.tr("New best!"), "good", CENTRE)
        elif best:
            yield Label(self.tr("Best {0}").format(number(best)), "body", CENTRE)

    def _button(self, text: str, does: Does) -> Button:
        button = Button(text, does, "tight")
        button.installEventFilter(self)
        return button
