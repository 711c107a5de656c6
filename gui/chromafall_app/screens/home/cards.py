"""Home is made of a card for each game, and strips for a saved game and a daily."""

import datetime
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent

from chromafall_app.games.parts import GameParts
from chromafall_app.games.words import Wording
from chromafall_app.i18n.formats import day_of, number
from chromafall_app.storage.daily import standing
from chromafall_app.storage.exercises import Exercise
from chromafall_app.storage.records import StoredGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.picture import Picture
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row, show_current
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.text import EvenParagraph, Label, Paragraph, caption

Chooser = Callable[[GameParts, routes.Route], None]  # is given the chosen game, and where its button leads


class GameCard(Panel):
    """A game's card shows its picture, its chosen options and its record, with Play and Options buttons."""

    def __init__(self, parts: GameParts, app: App, choose: Chooser) -> None:
        super().__init__(role="card", margin=9 if look.stacked else 12)
        spec, (title, about) = parts.spec, parts.words.title()
        options = app.store.options(spec)
        self.play = Button(
            self.tr("Play"),
            lambda: choose(parts, routes.Play(GameRequest(spec, options))),
            "tight",
        )
        self.options = Button(self.tr("Options"), lambda: choose(parts, routes.Options(spec.id)), "tight")
        self.play.setAccessibleName(self.tr("Play {0}").format(title))
        self.options.setAccessibleName(self.tr("Options for {0}").format(title))
        picture = Picture(110, 80, 56, well=True, tile=parts.tile).show_blocks(parts.menus.picture(options))
        self.about = EvenParagraph(about, "small" if look.stacked else "body")
        chosen = Label(parts.words.describe(options), "small")
        record = Label(parts.menus.describe_best(app.store, options), "strong")
        buttons = row(self.play, self.options, gap=8, even=True)
        if look.stacked:
            words = column(
                row(Label(title, "figure"), STRETCH, record), self.about, STRETCH, chosen, 2, buttons, gap=2
            )
            self.box.add(row(gap=12).add(picture, share=3).add(words, share=5))
        else:
            words = column(
                Label(title, "heading"), self.about, 4, chosen, record, 8, buttons, gap=4, margin=(6, 4)
            )
            self.box.add(picture, share=1).add(6, words)
        self.play.installEventFilter(self)
        self.options.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            show_current(self, event.type() == QEvent.Type.FocusIn)
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.play.setFocus()


class Strip(Panel):
    """A strip is a wide, low panel with three lines of text and one button."""

    def fill(
        self, heading: str, title: str, detail: str, label: str, callback: Callable[[], object]
    ) -> Button:
        words = column(
            caption(heading), Label(title, "strong" if look.stacked else "figure"), Paragraph(detail)
        )
        button = Button(label, callback)
        self.box.add(row(gap=12).add(words, share=1).add(button))
        return button


class ExercisesStrip(Strip):
    """This strip says how many exercises are due, and starts them."""

    def __init__(self, due: Sequence[Exercise], app: App) -> None:
        super().__init__()
        self.train = self.fill(
            self.tr("Exercises"),
            self.tr("Due today: {0}").format(number(len(due))),
            self.tr("Positions from your own mistakes"),
            self.tr("Train"),
            lambda: app.router.open(routes.Exercises(tuple(due))),
        )


class SavedStrip(Strip):
    """This strip offers to resume the game that was saved last."""

    def __init__(self, parts: GameParts, saved: StoredGame, app: App) -> None:
        super().__init__()
        summary, path = saved.summary, saved.path
        assert path
        title = (
            f"{parts.words.title().name} · {parts.words.subtitle(summary.options, daily=bool(summary.daily))}"
        )
        detail = self.tr("Score {0} · saved {1}").format(number(summary.own_score or 0), day_of(saved.when))
        self.fill(
            self.tr("Continue"),
            title,
            detail,
            self.tr("Resume"),
            lambda: app.router.open(routes.Resume(path)),
        )


class DailyStrip(Strip):
    """This strip shows the player's streak in a game's daily, and offers today's run."""

    def __init__(self, parts: GameParts, daily: Wording, app: App, choose: Chooser) -> None:
        super().__init__()
        spec, records, today = parts.spec, app.store.records, datetime.date.today()
        options = app.store.options(spec)
        streak, first = standing(records.daily_attempts(spec.id, options), today)
        facts = [
            self.tr("{0}-day streak").format(streak) if streak else self.tr("Finish a run to start a streak")
        ]
        if best := records.best(spec.id, options, today):
            facts.append(self.tr("today's best {0}").format(number(best)))
        title = (
            daily.about
            if first is None
            else self.tr("Today's result: {0}").format(parts.words.describe_score(first))
        )
        word = self.tr("Play") if first is None else self.tr("Play again")
        request = GameRequest(spec, options, daily=True)
        heading = parts.words.subtitle(options, daily=True)
        button = self.fill(
            heading, title, " · ".join(facts), word, lambda: choose(parts, routes.Play(request))
        )
        button.setAccessibleName(self.tr("Play {0}").format(daily.name))
