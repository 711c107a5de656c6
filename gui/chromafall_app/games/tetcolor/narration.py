"""Tetcolor and Duo are put into words here, for those who play by ear."""

from chromafall.events import Event
from chromafall.games.cells import Special, is_iced, special_of
from chromafall.games.tetcolor.events import Hit
from chromafall.games.tetcolor.view import TetcolorView
from chromafall_app.games.falling.narration import FallingNarration
from chromafall_app.gameview.narration import Routine


class TetcolorNarration(FallingNarration[TetcolorView]):
    """This narration adds the specials, and says what each pass of a chain cleared or thawed."""

    def cell(self, code: int) -> str:
        special = {
            Special.BOMB: self.tr("bomb"),
            Special.HORIZONTAL: self.tr("row bomb"),
            Special.VERTICAL: self.tr("column bomb"),
            Special.LIGHTNING: self.tr("lightning bomb"),
            Special.MEGA: self.tr("mega bomb"),
            Special.ACTIVATOR: self.tr("activator"),
            Special.STONE: self.tr("stone"),
        }.get(special_of(code), "")
        iced = self.tr("iced") if is_iced(code) else ""
        return " ".join(filter(None, [iced, super().cell(code), special]))

    def drop_effects(self, view: TetcolorView) -> list[str]:
        return [self.tr("Lines up {0}").format(count)] if (count := len(view.lined_up)) else []

    def routine(self, view: TetcolorView) -> Routine:
        return super().routine(view)._replace(clears=bool(view.ghost and view.lined_up))

    def cleared(self, event: Event) -> tuple[int, int]:
        return (len(event.destroyed), event.points) if isinstance(event, Hit) else (0, 0)

    def describe(self, event: Event) -> str:
        if isinstance(event, Hit) and event.thawed:
            return self.tr("{0} thawed").format(len(event.thawed))
        return super().describe(event)
