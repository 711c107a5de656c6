"""A finished game is summed up in figures and a verdict, on screen and on its card."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chromafall.core.options import Options
from chromafall.games.cells import colour_of
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.storage.played_game import Summary
from chromafall_app.ui.tiles.sprites import Mark

GLYPHS = "●▲■◆✦★"  # as text, in the order of the colours


class Outcome(NamedTuple):
    """An outcome is what the game-over dialog says about how a game ended."""

    heading: str
    figures: Sequence[tuple[str, str]] = ()  # each with its name
    body: QWidget | None = None  # in place of the score and the best
    onward: tuple[str, Options] | None = None  # a button for the game that comes next
    cue: str = "over"
    cue_delay: int = 0  # ms until its body has told the verdict
    won: bool = False  # an undo would then only throw the win away


class Results(QObject):
    """Each game subclasses this to turn its result into figures and a verdict."""

    shared_rows: int | None = None  # the final board's lowest, where the rules say that the text has those

    def figures(self, result: Mapping[str, Any]) -> list[tuple[str, str]]:
        """Return a finished game's own figures, each with its name."""
        raise NotImplementedError

    def standings(self, summary: Summary) -> list[tuple[str, str]]:
        """Return the figures that go on the game's card."""
        return self.figures(summary.result)

    def verdict(self, summary: Summary) -> str:
        """Return what goes beside the score: a grade, or who won."""
        return ""

    def outcome(self, setup: PlaySetup, result: Mapping[str, Any], view: Any) -> Outcome:
        return Outcome(self.tr("Game over"), self.figures(result))

    def still_marks(self, view: Any) -> list[Mark]:
        """Return what a still picture of the board needs besides its blocks."""
        return []

    def symbol(self, code: int, glyphs: bool) -> str:
        """Return the character that stands for a cell when the board is shared as text."""
        symbols = "·" + GLYPHS if glyphs else "⬛🟥🟦🟨🟪🟩🟧"
        return symbols[colour_of(code)]
