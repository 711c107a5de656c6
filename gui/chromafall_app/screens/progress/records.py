"""The Records tab shows the totals, the best runs, and charts of scores and chains."""

import datetime
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chromafall_app.cards.card import marks_of
from chromafall_app.games.parts import GameParts
from chromafall_app.i18n.formats import day_of, minutes, number
from chromafall_app.screens.progress.charts import BarChart, Dot, DotChart, chart_panel, figure_tiles
from chromafall_app.storage.daily import longest_streak, standing
from chromafall_app.storage.records import StoredGame
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Box, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.text import Label, caption

BEST_RUNS = 8
CHAIN_BARS = 8


def chain_lengths(runs: Sequence[StoredGame]) -> list[int]:
    """Count the chains that ended at each length. The last count includes the longer ones too."""
    reached = [sum(counts) for counts in zip_longest(*(run.summary.chains for run in runs), fillvalue=0)]
    reached = [*reached, *[0] * CHAIN_BARS][:CHAIN_BARS]
    return [count - longer for count, longer in zip(reached, [*reached[1:], 0], strict=True)]


class RecordsTab(QWidget):
    """This tab is made for some finished games, the oldest first."""

    def __init__(self, app: App, parts: GameParts, runs: Sequence[StoredGame]) -> None:
        super().__init__()
        self._app, self._store, self._parts = app, app.store, parts
        page = column(self._figures(runs), gap=14)
        if look.stacked:
            page.add(self._best_runs(runs), *self._charts(runs))
        else:
            charts = column(gap=14).add(*self._charts(runs), share=1)
            page.add(row(gap=14).add(self._best_runs(runs), share=2).add(charts, share=3), share=1)
        self.setLayout(page)

    def _figures(self, runs: Sequence[StoredGame]) -> Box:
        parts, records = self._parts, [run.summary.score for run in runs if run.summary.ranked]
        figures = [
            (self.tr("Best score"), number(max(records)) if records else "–"),
            (self.tr("Games"), number(len(runs))),
            (self.tr("Time played"), minutes(sum(run.summary.result["time"] for run in runs))),
            (self.tr("Longest chain"), number(max((len(run.summary.chains) for run in runs), default=0))),
        ]
        if parts.words.daily():
            options = runs[0].summary.options
            attempts = self._store.records.daily_attempts(parts.spec.id, options)
            figures.append(
                (self.tr("Daily streak"), number(standing(attempts, datetime.date.today()).streak))
            )
            figures.append((self.tr("Longest streak"), number(longest_streak(attempts))))
        return figure_tiles(figures)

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
        self._app.opener.load(path, lambda game: self._app.router.open(routes.Analysis(game, playing=True)))

    def _charts(self, runs: Sequence[StoredGame]) -> list[QWidget]:
        dots = [Dot(run.when, run.summary.own_score or 0, run.summary.ranked) for run in runs]
        bars = [
            (f"{length}+" if length == CHAIN_BARS else str(length), count)
            for length, count in enumerate(chain_lengths(runs), 1)
        ]
        charts = DotChart(self.tr("Score over time"), dots), BarChart(self.tr("Chains, by length"), bars)
        return [*map(chart_panel, charts)]
