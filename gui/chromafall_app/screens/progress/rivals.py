"""The Rivals tab shows the wins and losses against each rival, and offers those that are open."""

from functools import partial

from PySide6.QtWidgets import QWidget

from chromafall.core.mode import VERSUS
from chromafall.rivals import RIVALS
from chromafall_app.games.parts import GameParts
from chromafall_app.games.registry import all_parts
from chromafall_app.i18n.players import bot_name, rival_manner
from chromafall_app.screens.progress.charts import in_grid
from chromafall_app.storage.progress import ladder
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.meter import Meter
from chromafall_app.ui.widgets.text import Label, Paragraph


class RivalsTab(QWidget):
    """The rivals are the same in every game. Play leads to the chosen game's Versus, if it has one."""

    def __init__(self, app: App, parts: GameParts) -> None:
        super().__init__()
        found, panels = ladder(app.store.records), []
        game = next(each.spec.id for each in (parts, *all_parts().values()) if VERSUS in each.spec.modes)
        for number, name in enumerate(RIVALS, 1):
            wins, losses, meter = found.wins[number], found.losses[number], Meter(self.tr("Share of wins"))
            meter.show_progress(wins, max(1, wins + losses))
            record = self.tr("Won {0}, lost {1}").format(wins, losses)
            if number > found.next and not wins + losses:
                record = self.tr("Beat rival {0} first").format(number - 1)
            route = routes.Options(game, VERSUS, opponent=name)
            play = Button(self.tr("Play"), partial(app.router.open, route))
            play.setAccessibleName(f"{bot_name(name)}: {record}")
            play.setEnabled(number <= found.next)
            words = column(
                Label(bot_name(name), "heading"),
                Paragraph(rival_manner(number)),
                STRETCH,
                Label(record, "good" if wins else "strong"),
                meter,
                gap=4,
            )
            panels.append(Panel(row(gap=18).add(words, share=1).add(play)))
        self.setLayout(in_grid(panels, 1 if look.stacked else 2))
