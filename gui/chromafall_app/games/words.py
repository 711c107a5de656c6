"""A game, its options and its moves are given names here that the player can read."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from chromafall.core.options import Options, Value, salvage_options
from chromafall.core.spec import Spec
from chromafall.core.view import Placement
from chromafall.replay.header import Seat
from chromafall_app.i18n.formats import number


class Wording(NamedTuple):
    """A wording is a name with a sentence that explains it."""

    name: str
    about: str = ""


class Words(QObject):
    """Each game subclasses this to name itself and its options, seats and moves."""

    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.spec = spec

    def title(self) -> Wording:
        raise NotImplementedError

    def option_name(self, option: str) -> str:
        raise NotImplementedError

    def choice(self, option: str, value: Value) -> Wording:
        raise NotImplementedError

    def describe(self, options: Options) -> str:
        shown = self.spec.notable_options(options)
        return " · ".join(self.describe_choice(option, value) for option, value in shown.items())

    def describe_choice(self, option: str, value: Value) -> str:
        return self.choice(option, value).name

    def subtitle(self, options: Options, *, daily: bool) -> str:
        """Describe the options. A daily goes by its name, and adds them only if they are unusual."""
        if not daily:
            return self.describe(options)
        name = (self.daily() or Wording(self.tr("Daily"))).name
        if options == salvage_options(self.spec.options, {}):
            return name
        return f"{name} · {self.describe(options)}"

    def daily(self) -> Wording | None:
        """Return the name of the game's daily, or None if Home does not offer one."""
        return None

    def describe_score(self, score: int) -> str:
        return number(score)

    def seat_name(self, seat: Seat, index: int) -> str:
        return str(index + 1)

    def name_placement(self, placement: Placement) -> str:
        """Name a move in a few words, for a list."""
        columns = sorted({block.x + 1 for block in placement.blocks})
        where = self.tr("Columns {0}–{1}") if len(columns) > 1 else self.tr("Column {0}")
        parts = [
            self.say_placement(placement).rstrip("."),
            where.format(columns[0], columns[-1]) if columns else "",
        ]
        return " · ".join(filter(None, parts))

    def say_placement(self, placement: Placement) -> str:
        """Say whatever a move's blocks on the board do not show."""
        return ""

    def say_moves_to_goal(self, moves: int | None) -> str:
        """Say how many moves a puzzle needs after the hinted one. None means that no solution was found."""
        raise NotImplementedError
