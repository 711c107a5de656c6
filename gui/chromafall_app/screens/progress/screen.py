"""Progress has a tab for each kind. Figures are shown for one game and one set of its options at a time."""

import datetime
from collections import defaultdict

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from chromafall.core.options import Value
from chromafall.core.puzzle import PUZZLE
from chromafall_app.games.parts import GameParts
from chromafall_app.games.registry import all_parts
from chromafall_app.screens.progress.achievements import AchievementsTab
from chromafall_app.screens.progress.calendar import CalendarTab
from chromafall_app.screens.progress.catch_up import CatchUp
from chromafall_app.screens.progress.charts import MAX_DOTS
from chromafall_app.screens.progress.puzzles import PuzzlesTab
from chromafall_app.screens.progress.records import RecordsTab
from chromafall_app.screens.progress.rivals import RivalsTab
from chromafall_app.screens.progress.statistics import StatisticsTab
from chromafall_app.storage.index_rows import options_key
from chromafall_app.storage.records import StoredGame
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button, Choice, NarrowPicker, Picker
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.index_progress import IndexProgress
from chromafall_app.ui.widgets.menu import Menu
from chromafall_app.ui.widgets.text import CENTRE, Label, Paragraph

RENEW_TIME = 1000  # the least ms between two showings of newly reviewed games


class ProgressScreen(Menu):
    """This screen has the player's finished games in tabs, and reviews any that have no review."""

    def __init__(self, app: App, route: routes.Progress) -> None:
        super().__init__()
        self._app, self._store = app, app.store
        names = {game: parts.words.title().name for game, parts in all_parts().items()}
        game = route.game or self._store.settings.last_game
        if game not in names:
            game = next(iter(names))
        self.first = self.games = Picker(self.tr("Game"), names, game, lambda game: self._show_game())
        self.option_sets = NarrowPicker(
            self.tr("Options"), {"": ""}, "", lambda option_set: self._show_option_set()
        )
        tabs: dict[Value, str] = {
            "statistics": self.tr("Statistics"),
            "records": self.tr("Records"),
            "rivals": self.tr("Rivals"),
            "puzzles": self.tr("Puzzles"),
            "calendar": self.tr("Calendar"),
            "achievements": self.tr("Achievements"),
        }
        self.tabs = Choice(self.tr("Progress"), tabs, route.tab, 3 if look.stacked else len(tabs))
        self._day = route.day or datetime.date.today()
        if route.tab != "statistics":
            self.first = self.tabs.buttons[route.tab]
        self.tabs.changed.connect(self._show_tab)
        self._runs: dict[str, list[StoredGame]] = {}
        self.tab, index_progress = QWidget(), IndexProgress(self._store.index)
        index_progress.finished.connect(lambda: self._show_game(str(self.option_sets.value)))
        self.catch_up, self.reviewing = CatchUp(self._store, self), Label(role="small")
        self.catch_up.reviewed.connect(self._follow_reviews)
        self._renew = QTimer(self, singleShot=True, interval=RENEW_TIME)
        self._renew.timeout.connect(self._show_tab)
        heading = Heading(self.tr("Progress"), "", self.tr("Home"), self.back)
        pickers = row(gap=8).add(self.games, share=2).add(self.option_sets, share=3)
        margin, indent = (8, 4) if look.stacked else (14, 40)
        self._page = column(gap=10, margin=(indent, 0))
        top = row().add(heading, share=3)
        if look.stacked:
            self._page.add(self.tabs, pickers)
        else:
            top.add(pickers, share=4)
            self._page.add(self.tabs)
        self._page.add(index_progress, self.reviewing).add(self.tab, share=1)
        top.add(indent - 10)
        self.lay_out(column(top, gap=margin, margin=margin).add(self._page, share=1))
        self._show_game(route.options)
        index_progress.show_progress()

    def current_route(self) -> routes.Progress:
        return routes.Progress(
            str(self.games.value), str(self.option_sets.value), str(self.tabs.value), self._day
        )

    def back(self) -> None:
        self._app.router.back()

    def leave(self) -> None:
        self.catch_up.stop()

    @property
    def _parts(self) -> GameParts:
        return all_parts()[str(self.games.value)]

    def _show_game(self, option_set: str = "") -> None:
        parts, self._runs, labels = self._parts, defaultdict(list), {}
        for run in reversed(self._store.records.finished(parts.spec.id)):
            options, daily = run.summary.options, bool(run.summary.daily)
            # Part of a game that was taken over is another's, and puzzles have a tab of their own.
            if run.summary.own_score is not None and not (run.summary.taken_over or PUZZLE in options):
                key = f"{options_key(run.summary.spec, options)} {daily}"
                self._runs[key].append(run)
                if key not in labels:
                    labels[key] = parts.words.subtitle(options, daily=daily)
        self.option_sets.labels = labels or {"": parts.words.describe(self._store.options(parts.spec))}
        self.option_sets.pick(
            option_set if option_set in self.option_sets.labels else next(iter(self.option_sets.labels))
        )

    @property
    def _shown_runs(self) -> list[StoredGame]:
        return self._runs.get(str(self.option_sets.value), [])[::-1]

    def _show_option_set(self) -> None:
        self.catch_up.review(self._shown_runs[-MAX_DOTS:])
        self._show_tab()

    def _follow_reviews(self) -> None:
        if self.tabs.value == "statistics" and not (self._renew.isActive() and self.catch_up.left):
            self._renew.start(RENEW_TIME if self.catch_up.left else 0)

    def _choose_day(self, day: datetime.date) -> None:
        self._day = day
        self._show_tab()

    def _show_tab(self) -> None:
        runs, statistics = self._shown_runs, self.tabs.value == "statistics"
        self.reviewing.setText(self.tr("Reviewing earlier games: {0} to go").format(self.catch_up.left))
        self.reviewing.setVisible(statistics and bool(self.catch_up.left))
        tab: QWidget
        self.games.setHidden(self.tabs.value in ("rivals", "calendar", "achievements"))
        self.option_sets.setVisible(self.tabs.value in ("statistics", "records"))
        if self.tabs.value == "rivals":
            tab = RivalsTab(self._app, self._parts)
        elif self.tabs.value == "puzzles":
            tab = PuzzlesTab(self._app, self._parts)
        elif self.tabs.value == "calendar":
            tab = CalendarTab(self._app, self._day, self._choose_day)
        elif self.tabs.value == "achievements":
            tab = AchievementsTab(self._store)
        elif not runs:
            play = Button(
                self.tr("Play"), lambda: self._app.router.open_from_home(routes.Modes(self._parts.spec.id))
            )
            words = Paragraph(self.tr("Finish a game, and its figures appear here."), align=CENTRE)
            tab = Panel(STRETCH, words, row(STRETCH, play, STRETCH), STRETCH)
        elif statistics:
            tab = StatisticsTab(self._app, runs[-MAX_DOTS:])
        else:
            tab = RecordsTab(self._app, self._parts, runs)
        old, self.tab = self.tab, tab
        self._page.replaceWidget(old, tab)
        tab.show()
        if (focus := self.focusWidget()) and old.isAncestorOf(focus):
            same = (
                each for each in tab.findChildren(Button) if each.accessibleName() == focus.accessibleName()
            )
            next(filter(Button.isEnabled, same), self.tabs.buttons[self.tabs.value]).setFocus()
        old.hide()
        old.deleteLater()
