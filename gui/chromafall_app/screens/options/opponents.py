"""For Versus and for a race, this panel asks who is on the other board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSizePolicy

from chromafall.rivals import RIVALS, rival_number
from chromafall_app.i18n.players import bot_name, rival_manner
from chromafall_app.storage.progress import Ladder
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, row
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.text import Label, Paragraph, caption

PERSON, OWN_BEST = "person", "best"


class OpponentButton(Button):
    """This button is chosen when it has the focus, so that Enter then plays."""

    def __init__(self, text: str, choose: Callable[[], object]) -> None:
        super().__init__(text, choose, "choice")
        self._choose = choose
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._choose()


class OpponentPanel(Panel):
    """The rivals after the next one are locked. A race also offers the player's best game, if any."""

    def __init__(self, ladder: Ladder, chosen: str, best: str | None, keys: Sequence[str]) -> None:
        """`best` is the score of that game, is empty if there is none, and is None in Versus.

        `keys` lists those of the left and of the right person, for which a small window has no room in play.
        """
        super().__init__(caption(self.tr("Against")), gap=10, margin=14 if look.stacked else 24)
        self._ladder, self._keys, self._is_race = ladder, keys, best is not None
        self._name, self._about, self._record = Label(role="title"), Paragraph(), Paragraph(role="strong")
        labels = {name: f"{n} ✓" if ladder.wins[n] else str(n) for n, name in enumerate(RIVALS, 1)}
        labels[PERSON] = self.tr("A second person")
        if best is not None:
            labels[OWN_BEST] = self.tr("Your best: {0}").format(best) if best else self.tr("Your best")
        self.buttons = {
            name: OpponentButton(text, partial(self.choose, name)) for name, text in labels.items()
        }
        for number, name in enumerate(RIVALS, 1):
            self.buttons[name].setAccessibleName(bot_name(name))
            self.buttons[name].setEnabled(number <= ladder.next)
        if OWN_BEST in self.buttons:
            self.buttons[OWN_BEST].setEnabled(bool(best))
        buttons = list(self.buttons.values())
        self.box.add(*(row(*line, gap=8, even=True) for line in (buttons[:4], buttons[4:8])))
        self.box.add(*buttons[8:], 10, self._name, self._about, self._record, STRETCH)
        if ladder.beaten < len(RIVALS) - 1:
            self.box.add(
                Paragraph(self.tr("Beat a rival in Versus or a Duel, and the next one opens."), "small")
            )
        is_open = chosen in self.buttons and self.buttons[chosen].isEnabled()
        self.choose(chosen if is_open else f"rival{ladder.next}")

    def choose(self, name: str) -> None:
        self.chosen, record = name, ""
        self.buttons[name].setChecked(True)
        if number := rival_number(name):
            title, about = bot_name(name), rival_manner(number)
            if not self._is_race:  # which the ladder does not count
                wins, losses = self._ladder.wins[number], self._ladder.losses[number]
                record = self.tr("Won {0}, lost {1}").format(wins, losses)
        elif name == PERSON:
            title = self.tr("A second person")
            about = self.tr(
                "Each has one side of the keyboard, and the first gamepad plays on the right. "
                "The keys can be changed in the settings."
            )
            left, right = self._keys
            record = "\n".join([self.tr("Left: {0}").format(left), self.tr("Right: {0}").format(right)])
        else:
            title, about = (
                self.tr("Your best"),
                self.tr("You have seen those pieces, so this sets no record."),
            )
        for label, text in (self._name, title), (self._about, about), (self._record, record):
            label.setText(text)
        self.buttons[name].setAccessibleDescription(f"{about} {record}")
