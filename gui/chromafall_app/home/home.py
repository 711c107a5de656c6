"""Home: a card for each game, and the way back into a saved one."""

import datetime

from PySide6.QtCore import QDate, QEvent, QLocale, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from chromafall.games.options import salvage_options
from chromafall_app.games.presenter import Presenter
from chromafall_app.games.registry import presenters
from chromafall_app.navigation import Navigator
from chromafall_app.request import Request
from chromafall_app.storage.index import Saved
from chromafall_app.tiles.picture import Picture
from chromafall_app.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.widgets.buttons import Button
from chromafall_app.widgets.menu import Menu
from chromafall_app.widgets.text import RIGHT, Label, Notice, Paragraph, caption, number


class GameCard(Panel):
    def __init__(self, presenter: Presenter, navigator: Navigator) -> None:
        super().__init__(role="card", margin=14)
        spec, (title, about) = presenter.spec, presenter.title()
        options = navigator.store.options(spec)
        best = navigator.store.index.best(spec.id, options)
        self.play = Button(self.tr("Play"), lambda: navigator.play(Request(spec, options)))
        self.options = Button(self.tr("Options"), lambda: navigator.go_options(spec))
        self.play.setAccessibleName(self.tr("Play {0}").format(title))
        self.options.setAccessibleName(self.tr("Options for {0}").format(title))
        self.best = Label(self.tr("Best {0}").format(number(best)) if best else "", "strong", RIGHT)
        words = column(
            Label(title, "heading"),
            Paragraph(about),
            8,
            row(Label(presenter.describe(options), "strong"), self.best),
            10,
            row().add(self.play, share=5).add(self.options, share=4),
            margin=(8, 6),
        )
        self.box.add(Picture(200, 90, 64, well=True).show_blocks(presenter.picture(options)), share=1).add(
            6, words
        )
        self.play.installEventFilter(self)
        self.options.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.setProperty("current", event.type() == QEvent.Type.FocusIn)
            self.style().polish(self)
            self.update()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.play.setFocus()


class Home(Menu):
    def __init__(self, navigator: Navigator, notice: str) -> None:
        super().__init__()
        self._navigator = navigator
        self.cards = {game: GameCard(presenter, navigator) for game, presenter in presenters().items()}
        self.first = self.cards.get(navigator.store.settings.last_game, next(iter(self.cards.values()))).play
        self.notice = Notice()
        full_screen = Button(self.tr("Full screen"), navigator.toggle_full_screen)
        top = row(
            Label("Chromafall", "logo"),
            STRETCH,
            full_screen,
            Button(self.tr("Quit"), navigator.close),
            gap=12,
        )
        page = column(top, 12, self.notice, gap=20, margin=(60, 52))
        page.add(row(*self.cards.values(), gap=20, even=True), share=1)
        if saved := navigator.store.last_saved():
            page.add(self._continue_panel(saved))
        self.setLayout(page)
        self.notice.say(notice)

    def back(self) -> None:
        if self.window().isFullScreen():
            self._navigator.toggle_full_screen()

    def _continue_panel(self, saved: Saved) -> QWidget:
        presenter = presenters()[saved.game]
        options = salvage_options(presenter.spec.options, saved.options)
        name = f"{presenter.title().name} · {presenter.describe(options)}"
        detail = self.tr("Score {0} · saved {1}").format(number(saved.score), self._day(saved.when.date()))
        words = column(caption(self.tr("Continue")), 2, Label(name, "figure"), Label(detail))
        resume = Button(self.tr("Resume"), lambda: self._navigator.resume(saved.path))
        return Panel(row().add(words, share=1).add(resume), margin=(25, 18))

    def _day(self, day: datetime.date) -> str:
        words = {0: self.tr("today"), 1: self.tr("yesterday")}
        date = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
        return words.get((datetime.date.today() - day).days, date)
