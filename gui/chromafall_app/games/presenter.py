"""What the screens need to know about a game, beyond its spec."""

import datetime
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chromafall.board import Block, Board
from chromafall.events import Event
from chromafall.games.options import Options, Value, salvage_options
from chromafall.games.spec import Spec, View
from chromafall_app.play.controls import Binding
from chromafall_app.play.stage import Stage
from chromafall_app.tiles import art
from chromafall_app.tiles.sprites import Art
from chromafall_app.widgets.text import number

V = TypeVar("V", bound=View)


class Wording(NamedTuple):
    name: str
    about: str = ""


class Hud(QObject, Generic[V]):
    """The panels round the board. It is made anew when the window turns portrait or wide."""

    pressed = Signal(str)  # an action's button
    released = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.top: QWidget | None = None  # beside the heading, in a portrait window
        self.pad: QWidget | None = None  # the row of buttons
        self.left: list[QWidget] = []
        self.right: list[QWidget] = []
        self.spare: list[QWidget] = []  # those that fold away when space is short, first to go first
        self.parts: list[Callable[[V], None]] = []  # each shows a view in one panel
        self.concealed = False  # while set, show nothing that would let a player plan

    def widgets(self) -> list[QWidget]:
        return [widget for widget in (self.top, self.pad, *self.left, *self.right) if widget]

    def tell(self, event: Event) -> None:
        pass


class Presenter(QObject):
    tile: Callable[[int], Art] = staticmethod(art.block)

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
        return " · ".join(self.choice(option, value).name for option, value in options.items())

    def subtitle(self, options: Options, *, daily: bool) -> str:
        """A daily goes by its name, and names its options only if they are not the usual ones."""
        if not daily:
            return self.describe(options)
        name = (self.daily() or Wording(self.tr("Daily"))).name
        return (
            name
            if options == salvage_options(self.spec.options, {})
            else f"{name} · {self.describe(options)}"
        )

    def daily(self) -> Wording | None:
        """For a game whose daily Home offers."""
        return None

    def describe_score(self, score: int) -> str:
        return number(score)

    def share(self, options: Options, daily: datetime.date | None, score: int, board: Board) -> str:
        """A result as text to paste, for a game that has one."""
        return ""

    def picture(self, options: Options) -> list[Block]:
        """A position that shows what the game is about."""
        raise NotImplementedError

    def explain(self, options: Options) -> QWidget:
        """What the options screen shows beside the choices."""
        raise NotImplementedError

    def bindings(self) -> list[Binding]:
        raise NotImplementedError

    def make_stage(self) -> Stage[Any]:
        raise NotImplementedError

    def make_hud(self, options: Options, best: int) -> Hud[Any]:
        raise NotImplementedError

    def figures(self, result: Mapping[str, Any]) -> list[tuple[str, str]]:
        """A finished game's own figures, each with its name."""
        raise NotImplementedError
