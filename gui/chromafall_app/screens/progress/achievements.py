"""The Achievements tab shows every achievement, with how far the player has come."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.games.achievement import is_unaided
from chromafall_app.games.registry import all_parts
from chromafall_app.i18n.formats import number
from chromafall_app.screens.progress.charts import in_grid
from chromafall_app.storage.daily import longest_streak
from chromafall_app.storage.played_game import Summary
from chromafall_app.storage.progress import days_played, ladder, solves, won_its_race
from chromafall_app.storage.store import Store
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row, show_current
from chromafall_app.ui.widgets.meter import Meter
from chromafall_app.ui.widgets.text import RIGHT, Label, Paragraph

FEWEST_MOVES = 50  # for an accuracy to mean much


class Attempt(NamedTuple):
    """This is an achievement with the best that the player has done towards it."""

    name: str
    about: str
    goal: int
    best: int


class AchievementPanel(Panel):
    """The panel takes the focus, so that keys can scroll to it and a screen reader can read it."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(role="highlightable", gap=3, margin=(14, 10))
        name, about, goal, best = attempt
        meter, done = Meter(name), min(best, goal)
        meter.show_progress(done, goal)
        state = self.tr("Done") if done == goal else f"{number(done)} / {number(goal)}"
        figure = Label(state, "good" if done == goal else "small", RIGHT)
        self.box.add(
            row().add(Label(name, "strong"), share=1).add(figure), Paragraph(about, "small"), STRETCH, meter
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(f"{name}: {state}. {about}")

    def focusInEvent(self, event: QFocusEvent) -> None:
        show_current(self, True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        show_current(self, False)


class AchievementsTab(QWidget):
    """Each game brings its own achievements, and the rest are for all of them."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        games = {game: [run.summary for run in store.records.finished(game)] for game in all_parts()}
        self.attempts = [*self._shared(store, [each for own in games.values() for each in own])]
        for game, parts in all_parts().items():
            self.attempts += (
                Attempt(*each[:3], each.best(games[game])) for each in parts.menus.achievements()
            )
        won = sum(each.best >= each.goal for each in self.attempts)
        count = self.tr("{0} of {1} done. Games with undo or hints do not count.").format(
            won, len(self.attempts)
        )
        grid = in_grid([*map(AchievementPanel, self.attempts)], 1 if look.stacked else 4)
        self.setLayout(column(Paragraph(count, "strong"), grid))

    def _shared(self, store: Store, games: list[Summary]) -> Iterator[Attempt]:
        records, beaten = store.records, ladder(store.records).beaten
        yield Attempt(self.tr("First win"), self.tr("Beat a rival."), 1, beaten)
        yield Attempt(self.tr("Counter-attack"), self.tr("Beat rival 4."), 4, beaten)
        yield Attempt(self.tr("Champion"), self.tr("Beat rival 8."), 8, beaten)
        unaided = [each for each in games if is_unaided(each)]
        races = sum(won_its_race(records, each) for each in unaided)
        yield Attempt(self.tr("Front runner"), self.tr("Win a race."), 1, races)
        solved = sum(each.unaided for game in all_parts() for each in solves(records, game).values())
        yield Attempt(self.tr("Solver"), self.tr("Solve 10 puzzles without hints."), 10, solved)
        yield Attempt(self.tr("Puzzle master"), self.tr("Solve 60 puzzles without hints."), 60, solved)
        streak = longest_streak(days_played(records))
        yield Attempt(self.tr("Regular"), self.tr("Play a daily on 7 days in a row."), 7, streak)
        long = (each for each in unaided if each.result["moves"] >= FEWEST_MOVES * len(each.seats))
        accuracy = max((store.reviews.accuracy(each.digest, each.own_seat) or 0 for each in long), default=0)
        yield Attempt(
            self.tr("Sound judgement"), self.tr("Reach an accuracy of 75 over 50 moves."), 75, int(accuracy)
        )
