"""A move that is tried again from a review gets its verdict in a dialog."""

from PySide6.QtWidgets import QWidget

from chromafall.review import Verdict
from chromafall_app.audio.speech import announce
from chromafall_app.i18n.reasons import sentence, verdict_title
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.overlay import Callback, Overlay
from chromafall_app.ui.widgets.text import CENTRE, Label, Paragraph


class Attempt(Overlay):
    """This dialog grades the move, and offers to try again, to go back or to play on."""

    def __init__(
        self, parent: QWidget, verdict: Verdict, again: Callback, back: Callback, play_on: Callback | None
    ) -> None:
        super().__init__(parent, 360, back)
        title, words = verdict_title(verdict), sentence(verdict.reason)
        buttons = [Button(self.tr("Back to the review"), back), Button(self.tr("Try again"), again)]
        if verdict.grade not in ("best", "good"):
            buttons.reverse()
        if play_on:
            buttons.append(Button(self.tr("Play on from here"), play_on))
        self.open(Label(title, "title", CENTRE), Paragraph(words, align=CENTRE), 8, *buttons)
        announce(self, f"{title}. {words}")
