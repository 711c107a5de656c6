"""A run of Chroma Drop is summed up by its lines and its grade."""

from collections.abc import Mapping
from typing import Any

from chromafall.board import Block
from chromafall.games.chroma.view import ChromaView
from chromafall_app.games.chroma import art
from chromafall_app.games.results import Results
from chromafall_app.i18n.formats import number
from chromafall_app.storage.played_game import Summary
from chromafall_app.ui.tiles.sprites import Mark

BADGE = 0.22  # the radius of a dead row's, in cells


class ChromaResults(Results):
    """This class lists a run's figures, and puts its grade beside the score."""

    shared_rows = 8

    def figures(self, result: Mapping[str, Any]) -> list[tuple[str, str]]:
        return [
            (self.tr("Grade"), result["grade"]),
            (self.tr("Lines"), number(result["lines"])),
            (self.tr("Mixed lines"), number(result["mixed_lines"])),
            (self.tr("Best combo"), number(result["best_combo"])),
            (self.tr("Bleaches"), number(result["bleaches"])),
        ]

    def verdict(self, summary: Summary) -> str:
        if "stars" in summary.result:
            return super().verdict(summary)
        return self.tr("Grade {0}").format(summary.result["grade"])

    def standings(self, summary: Summary) -> list[tuple[str, str]]:
        return self.figures(summary.result)[1:]

    def still_marks(self, view: ChromaView) -> list[Mark]:
        board, dead = view.board, view.dead
        marks: list[Mark] = [
            (x, y, (art.tile, code | art.DEAD)) for x, y, code in board.blocks() if y in dead
        ]
        marks += art.joins(Block(x, y, code | art.DEAD * (y in dead)) for x, y, code in board.blocks())
        marks += [(0, y, (art.dead, board.width, BADGE)) for y in dead]
        return marks + [(0, y, (art.reserved, board[0, y], board.width)) for y in view.reserved]
