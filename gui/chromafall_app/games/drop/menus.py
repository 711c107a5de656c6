"""The menus show Drop by a sample chute, its seats and its puzzles."""

from PySide6.QtWidgets import QWidget

from chromafall.board import Block
from chromafall.core.options import Options
from chromafall.games.drop.options import MAX_PLAYERS, PUZZLES, queue_option
from chromafall.games.drop.puzzles import puzzle_of
from chromafall_app.games.demo import Demo
from chromafall_app.games.drop.progress import stars_won
from chromafall_app.games.menus import Form, Menus
from chromafall_app.storage.store import Store
from chromafall_app.ui.widgets.boxes import STRETCH


class DropMenus(Menus):
    """This class gives a sample of Drop's chute, the panels of its seats and puzzles, and its stars."""

    own_options = ("puzzle", *map(queue_option, range(MAX_PLAYERS)))

    demo = Demo(
        {"mode": "puzzle"},
        {
            "board": (". . . . P . . .", ". . I I E S . .", ". . F F H T . .", "E I S T V E T ."),
            "hand": ("F", "T"),
            "target": 2,
        },
        (),
        ("release 1 2",),
    )

    def picture(self, options: Options) -> list[Block]:
        if "puzzle" in options:
            return list(self.spec.grid.parse(puzzle_of(options).board).blocks())
        return super().picture(options)

    def explain(self, form: Form) -> QWidget:
        from chromafall_app.games.drop.hud import Legend
        from chromafall_app.games.drop.option_panels import PuzzlePanel, SeatsPanel

        if "puzzle" in form.options:
            return PuzzlePanel(form)
        if form.options["players"] != 1:
            return SeatsPanel(form)
        legend = Legend(24)
        legend.box.add(STRETCH)
        return legend

    def describe_best(self, store: Store, options: Options) -> str:
        if "puzzle" in options:
            return self.tr("{0} of {1} stars").format(sum(stars_won(store).values()), 3 * PUZZLES)
        return super().describe_best(store, options)

    def achievements(self, store: Store) -> list[tuple[str, str]]:
        stars = stars_won(store).values()
        return [
            (self.tr("Puzzles solved"), f"{sum(map(bool, stars))} / {PUZZLES}"),
            (self.tr("Puzzle stars"), f"{sum(stars)} / {3 * PUZZLES}"),
        ]
