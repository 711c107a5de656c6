"""Home is made of a card for each game, and strips for the daily, the exercises and a saved game."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.games.parts import GameParts
from chromafall_app.games.words import Wording
from chromafall_app.i18n.formats import day_of, number
from chromafall_app.screens.home.picture import GamePicture
from chromafall_app.storage.daily import standing
from chromafall_app.storage.exercises import Exercise
from chromafall_app.storage.records import StoredGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row, show_current
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.text import EvenParagraph, Label, Paragraph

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
        self.picture = picture = GamePicture(parts)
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
                Label(title, "heading"),
                self.about,
                2,
                row(chosen, STRETCH, record),
                6,
                buttons,
                gap=4,
                margin=(6, 4),
            )
            self.box.add(picture, share=1).add(6, words)
        self.play.installEventFilter(self)
        self.options.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            show_current(self, event.type() == QEvent.Type.FocusIn)
            if event.type() == QEvent.Type.FocusIn:
                self.picture.play()
            elif not (self.play.hasFocus() or self.options.hasFocus()):
                self.picture.rest()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.play.setFocus()


class Strip(QWidget):
    """A strip is a row of a panel: a title over a detail, and one button."""

    def fill(self, title: str, detail: str, label: str, callback: Callable[[], object]) -> Button:
        words = column(
            STRETCH, Label(title, "strong" if look.stacked else "figure"), Paragraph(detail), STRETCH, gap=2
        )
        button = Button(label, callback)
        button.setMinimumWidth(look.px(110))
        self.setLayout(row(gap=12).add(words, share=1).add(button))
        return button


class ExercisesStrip(Strip):
    """This strip says how many exercises are due, and starts them."""

    def __init__(self, due: Sequence[Exercise], app: App) -> None:
        super().__init__()
        detail = (
            self.tr("Due today: {0}").format(number(len(due)))
            if due
            else self.tr("None is due. They come from your own games.")
        )
        self.train = self.fill(
            self.tr("Your mistakes"),
            detail,
            self.tr("Train"),
            lambda: app.router.open(routes.Exercises(tuple(due))),
        )
        self.train.setEnabled(bool(due))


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
        facts = [self.tr("{0}-day streak").format(streak)] if streak else []
        if best := records.best(spec.id, options, today):
            facts.append(self.tr("today's best {0}").format(number(best)))
        if first is not None:
            facts.insert(0, self.tr("Today's result: {0}").format(parts.words.describe_score(first)))
        elif not streak:
            facts.insert(0, daily.about)
        word = self.tr("Play") if first is None else self.tr("Play again")
        request = GameRequest(spec, options, daily=True)
        heading = parts.words.subtitle(options, daily=True)
        button = self.fill(heading, " · ".join(facts), word, lambda: choose(parts, routes.Play(request)))
        button.setAccessibleName(self.tr("Play {0}").format(daily.name))


class LastGameStrip(Strip):
    """This strip gives the last finished game's score and accuracy, and leads to its review."""

    def __init__(self, parts: GameParts, last: StoredGame, app: App) -> None:
        super().__init__()
        summary, path = last.summary, last.path
        assert path
        facts = [self.tr("Score {0}").format(number(summary.listed_score)), day_of(last.when)]
        if (accuracy := app.store.reviews.accuracy(summary.digest, summary.own_seat)) is not None:
            facts.insert(1, self.tr("accuracy {0}").format(round(accuracy)))
        review = partial(app.opener.load, path, lambda game: app.router.open(routes.Analysis(game)))
        self.fill(
            self.tr("Your last game: {0}").format(parts.words.title().name),
            " · ".join(facts),
            self.tr("Review"),
            review,
        )
