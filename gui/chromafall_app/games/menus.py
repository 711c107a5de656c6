"""Each game has its own content for Home, the options screen and the statistics."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chromafall.board import Block
from chromafall.core.options import Options, Value
from chromafall.core.puzzle import PUZZLE
from chromafall_app.games.achievement import Achievement
from chromafall_app.games.demo import Demo
from chromafall_app.games.words import Words
from chromafall_app.storage.progress import solves
from chromafall_app.storage.store import Store


class Form(Protocol):
    """A game's panel reads and changes the options screen through this interface."""

    options: dict[str, Value]
    store: Store

    def set_option(self, name: str, value: Value) -> None: ...
    def begin(self) -> None: ...


class Menus(QObject):
    """Each game subclasses this to give the menus its pictures, panels, best results and achievements."""

    demo: Demo
    own_options: Sequence[str] = ()  # that the options screen leaves to `explain`

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.spec, self.words = words.spec, words

    def picture(self, options: Options) -> list[Block]:
        """Return the blocks of a position that shows what the game is about."""
        if puzzle := self.spec.puzzle(options):
            return list(self.spec.grid.parse(puzzle.board).blocks())
        return list(self.demo.begin(self.spec).match.board.blocks())

    def explain(self, form: Form) -> QWidget:
        """Return the panel that goes beside the choices. It may set the `own_options`."""
        raise NotImplementedError

    def describe_best(self, store: Store, options: Options) -> str:
        """Say how well the player has done with these options, if they have played them."""
        if PUZZLE in options:
            won = solves(store.records, self.spec.id)
            return self.tr("{0} of {1} solved").format(len(won), len(self.spec.puzzles()))
        best = store.records.best(self.spec.id, options)
        return self.tr("Best {0}").format(self.words.describe_score(best)) if best else ""

    def daily_options(self, store: Store) -> Options:
        """Return the options of the game's daily run."""
        raise NotImplementedError

    def achievements(self) -> list[Achievement]:
        return []
