"""The menus show Drop by a sample chute and its seats."""

from PySide6.QtWidgets import QWidget

from chromafall.core.match import STOPPED
from chromafall.core.options import MODE, Options, salvage_options
from chromafall.games.drop.options import DUEL, MAX_PLAYERS, SPRINT, queue_option
from chromafall_app.games.achievement import Achievement, figure, longest_chain
from chromafall_app.games.demo import Demo
from chromafall_app.games.menus import Form, Menus
from chromafall_app.storage.played_game import Summary
from chromafall_app.storage.store import Store
from chromafall_app.ui.widgets.boxes import STRETCH


class DropMenus(Menus):
    """This class gives a sample of Drop's chute, the panel of its seats, and its achievements."""

    own_options = (*map(queue_option, range(MAX_PLAYERS)),)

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

    def explain(self, form: Form) -> QWidget:
        from chromafall_app.games.drop.hud import Legend
        from chromafall_app.games.drop.seats_panel import SeatsPanel

        if form.options["players"] != 1:
            return SeatsPanel(form)
        legend = Legend(24)
        legend.box.add(STRETCH)
        return legend

    def daily_options(self, store: Store) -> Options:
        return salvage_options(self.spec.options, {MODE: SPRINT})

    def achievements(self) -> list[Achievement]:
        return [
            Achievement(self.tr("Landslide"), self.tr("Make a chain of 4 in Drop."), 4, longest_chain),
            Achievement(
                self.tr("Against the floor"),
                self.tr("Last until 0:00 in a Sprint."),
                1,
                lambda game: game.result["ending"] == "time",
            ),
            Achievement(
                self.tr("Clean sweep"),
                self.tr("Clear 100 spheres in one game."),
                100,
                figure("cleared"),
                alone=True,
            ),
            Achievement(self.tr("Master Director"), self.tr("Win a Duel against a bot."), 1, _won_a_duel),
        ]


def _won_a_duel(game: Summary) -> bool:
    has_bot = any(seat.kind == "bot" for seat in game.seats)
    return has_bot and game.options[MODE] == DUEL and game.result["ending"] != STOPPED and not game.lost
