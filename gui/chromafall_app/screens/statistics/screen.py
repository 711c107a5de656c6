"""The statistics are shown for one game and one set of its options at a time."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chromafall_app.cards.card import marks_of
from chromafall_app.games.parts import GameParts
from chromafall_app.games.registry import all_parts
from chromafall_app.i18n.formats import day_of, minutes, number
from chromafall_app.screens.statistics.charts import MAX_DOTS, BarChart, Chart, Dot, DotChart
from chromafall_app.screens.statistics.old_reviews import OldReviews
from chromafall_app.storage.daily import longest_streak, standing
from chromafall_app.storage.index_rows import options_key
from chromafall_app.storage.records import StoredGame
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Box, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button, Picker
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.index_progress import IndexProgress
from chromafall_app.ui.widgets.menu import Menu
from chromafall_app.ui.widgets.text import CENTRE, Label, Paragraph, caption

BEST_RUNS = 8
CHAIN_BARS = 8


def chain_lengths(runs: Sequence[StoredGame]) -> list[int]:
    """Count the chains that ended at each length. The last count includes the longer ones too."""
    reached = [sum(counts) for counts in zip_longest(*(run.summary.chains for run in runs), fillvalue=0)]
    reached = [*reached, *[0] * CHAIN_BARS][:CHAIN_BARS]
    return [count - longer for count, longer in zip(reached, [*reached[1:], 0], strict=True)]


def _chart_panel(chart: Chart) -> Panel:
    return Panel(caption(chart.accessibleName()), chart, gap=2)


class StatisticsScreen(Menu):
    """This screen shows the totals, the best runs and the charts of the player's finished games."""

    def __init__(self, app: App, route: routes.Statistics) -> None:
        super().__init__()
        self._app, self._store = app, app.store
        names = {game: parts.words.title().name for game, parts in all_parts().items()}
        game = route.game or self._store.settings.last_game
        if game not in names:
            game = next(iter(names))
        self.first = self.games = Picker(self.tr("Game"), names, game, lambda game: self._show_game())
        self.option_sets = Picker(
            self.tr("Options"), {"": ""}, "", lambda option_set: self._show_option_set()
        )
        self._runs: dict[str, list[StoredGame]] = {}
        self._body, index_progress = QWidget(), IndexProgress(self._store.index)
        index_progress.finished.connect(lambda: self._show_game())
        self._old_reviews, self._accuracy_panel = OldReviews(self._store.reviews, self), QWidget()
        self._old_reviews.renewed.connect(self._show_accuracy)
        heading = Heading(self.tr("Statistics"), "", self.tr("Home"), self.back)
        pickers = row(gap=8).add(self.games, share=2).add(self.option_sets, share=3)
        margin, indent = (8, 4) if look.stacked else (20, 40)
        self._page = column(gap=10, margin=(indent, 0))
        top = row().add(heading, share=2)
        if look.stacked:
            self._page.add(pickers)
        else:
            top.add(pickers, share=3)
        self._page.add(index_progress).add(self._body, share=1)
        top.add(indent - 10)
        self.lay_out(column(top, gap=margin, margin=margin).add(self._page, share=1))
        self._show_game(route.options)
        index_progress.show_progress()

    def current_route(self) -> routes.Statistics:
        return routes.Statistics(str(self.games.value), str(self.option_sets.value))

    def back(self) -> None:
        self._app.router.back()

    @property
    def _parts(self) -> GameParts:
        return all_parts()[str(self.games.value)]

    def _show_game(self, option_set: str = "") -> None:
        parts, self._runs, labels = self._parts, defaultdict(list), {}
        for run in reversed(self._store.records.finished(parts.spec.id)):
            options, daily = run.summary.options, bool(run.summary.daily)
            if run.summary.own_score is not None and not run.summary.taken_over:  # part of that is another's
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
        runs, body = self._shown_runs, QWidget()
        self._old_reviews.renew(runs[-MAX_DOTS:])
        page = column(self._figures(runs), gap=14)
        if not runs:
            play = Button(
                self.tr("Play"), lambda: self._app.router.open_from_home(routes.Options(self._parts.spec.id))
            )
            page.add(
                Panel(
                    STRETCH,
                    Paragraph(self.tr("Finish a game, and its figures appear here."), align=CENTRE),
                    row(STRETCH, play, STRETCH),
                    STRETCH,
                ),
                share=1,
            )
        elif look.stacked:
            page.add(self._best_runs(runs), *self._charts(runs))
        else:
            charts = column(gap=14).add(*self._charts(runs), share=1)
            page.add(row(gap=14).add(self._best_runs(runs), share=2).add(charts, share=3), share=1)
        body.setLayout(page)
        self._page.replaceWidget(self._body, body)
        self._body.hide()
        self._body.deleteLater()
        self._body = body

    def _figures(self, runs: Sequence[StoredGame]) -> Box:
        parts, records = self._parts, [run.summary.score for run in runs if run.summary.ranked]
        figures = [
            (self.tr("Best score"), number(max(records)) if records else "–"),
            (self.tr("Games"), number(len(runs))),
            (self.tr("Time played"), minutes(sum(run.summary.result["time"] for run in runs))),
            (self.tr("Longest chain"), number(max((len(run.summary.chains) for run in runs), default=0))),
            *parts.menus.achievements(self._store),
        ]
        if parts.words.daily():
            options = runs[0].summary.options if runs else self._store.options(parts.spec)
            attempts = self._store.records.daily_attempts(parts.spec.id, options)
            figures.append(
                (self.tr("Daily streak"), number(standing(attempts, datetime.date.today()).streak))
            )
            figures.append((self.tr("Longest streak"), number(longest_streak(attempts))))
        tiles = [
            Panel(Label(value, "title"), Label(name, "small"), gap=0, margin=(16, 12))
            for name, value in figures
        ]
        across = 2 if look.stacked else len(tiles)
        return column(
            *(row(*tiles[i : i + across], gap=14, even=True) for i in range(0, len(tiles), across)), gap=14
        )

    def _best_runs(self, runs: Sequence[StoredGame]) -> Panel:
        panel = Panel(caption(self.tr("Best runs")), 4, gap=10)
        best = sorted(runs, key=lambda run: (run.summary.ranked, run.summary.own_score), reverse=True)
        for rank, run in enumerate(best[:BEST_RUNS], 1):
            score, notes = number(run.summary.own_score or 0), [day_of(run.when), *marks_of(run.summary)]
            words = column(Label(score, "figure"), Label(" · ".join(notes), "small"), gap=0)
            line = row(Label(str(rank)), gap=14).add(words, share=1)
            if run.path:
                watch = Button(self.tr("Watch"), partial(self._watch, run.path))
                watch.setAccessibleName(self.tr("Watch the run of {0}").format(score))
                line.add(watch)
            else:
                line.add(Label(self.tr("Replay deleted"), "small"))
            panel.box.add(line)
        panel.box.add(STRETCH)
        return panel

    def _watch(self, path: Path) -> None:
        self._app.opener.load(path, lambda game: self._app.router.open(routes.Watch(game)))

    def _charts(self, runs: Sequence[StoredGame]) -> list[QWidget]:
        dots = [Dot(run.when, run.summary.own_score or 0, run.summary.ranked) for run in runs]
        bars = [
            (f"{length}+" if length == CHAIN_BARS else str(length), count)
            for length, count in enumerate(chain_lengths(runs), 1)
        ]
        self._accuracy_panel = self._accuracy_chart()
        charts = DotChart(self.tr("Score over time"), dots), BarChart(self.tr("Chains, by length"), bars)
        return [*map(_chart_panel, charts), self._accuracy_panel]

    def _accuracy_chart(self) -> QWidget:
        reviews, latest = self._store.reviews, self._shown_runs[-MAX_DOTS:]
        rated = ((run, reviews.accuracy(run.summary.digest, run.summary.own_seat)) for run in latest)
        dots = [
            Dot(run.when, round(accuracy), run.summary.ranked)
            for run, accuracy in rated
            if accuracy is not None
        ]
        if dots:
            return _chart_panel(DotChart(self.tr("Accuracy over time"), dots, 100))
        return QWidget(visible=False)  # which keeps its place

    def _show_accuracy(self) -> None:
        if self._shown_runs and (page := self._body.layout()):
            old, self._accuracy_panel = self._accuracy_panel, self._accuracy_chart()
            page.replaceWidget(old, self._accuracy_panel)
            old.hide()
            old.deleteLater()
