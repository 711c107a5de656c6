"""What the screens need to know about a game, beyond its spec."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chromafall.board import Block
from chromafall.events import Event
from chromafall.games.options import Options, Value
from chromafall.games.spec import Spec, View
from chromafall_app.play.controls import Binding
from chromafall_app.play.stage import Stage

V = TypeVar("V", bound=View)


class Wording(NamedTuple):
    name: str
    about: str = ""


class Hud(QObject, Generic[V]):
    """The panels beside the board."""

    pressed = Signal(str)  # an action's button
    released = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.left: list[QWidget] = []
        self.right: list[QWidget] = []
        self.spare: list[QWidget] = []  # those that fold away when space is short, first to go first
        self.parts: list[Callable[[V], None]] = []  # each shows a view in one panel
        self.concealed = False  # while set, show nothing that would let a player plan

    def tell(self, event: Event) -> None:
        pass


class Presenter(QObject):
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
