"""This small mode of Tetcolor stands for one that a later release adds, with a new option and state field."""

from dataclasses import replace

from chromafall.board import Block
from chromafall.core.match import Match
from chromafall.core.mode import Mode
from chromafall.core.options import Option
from chromafall.games import tetcolor
from chromafall.games.cells import Special, code_of
from chromafall.games.falls import Fell
from chromafall.games.tetcolor.events import Struck
from chromafall.games.tetcolor.playfield import TetcolorPlayfield
from chromafall.games.tetcolor.variants import VARIANTS

RACE_TIME = 120_000
STONE = code_of(1, Special.STONE)


class RacePlayfield(TetcolorPlayfield):
    """This playfield has a state field that rules version 1 does not know."""

    stones_received = 0

    def receive_stone(self):
        """Put a stone on the leftmost column, if there is room under the piece in hand."""
        height = len(self.board.column(0).rstrip(b"\0"))
        if self.hand and height < min(block.y for block in self.hand.piece.at(self.hand.spot)):
            stone = Block(0, height, STONE)
            self.stones_received += 1
            self.board = self.board.changed([stone])
            self.resume(self.hand.lifted(self.board))
            self.emit(Fell(self.time, 0, ((stone, 0),)))


class Race(Mode):
    """Each pass sends the rival a stone. The race ends after two minutes, or when somebody tops out."""

    def react(self, match, event):
        if isinstance(event, Struck):
            match.playfields[1 - event.playfield].receive_stone()
        super().react(match, event)

    def deadline(self, match):
        return RACE_TIME

    def fire(self, match):
        match.end("time")

    def figures(self, match):
        return {"scores": self.totals(match)}


def _seat_count(options):
    return 2 if options["racing"] == "yes" else 1


def _new_match(seed, options, position):
    players = range(_seat_count(options))
    playfields = [RacePlayfield(VARIANTS["tetcolor"], seed, options, position, player) for player in players]
    return Match(playfields, Race() if options["racing"] == "yes" else Mode())


TETCOLOR_WITH_RACE = replace(
    tetcolor.TETCOLOR,
    options=(*tetcolor.TETCOLOR.options, Option("racing", ("no", "yes"), "no")),
    new_match=_new_match,
    seat_count=_seat_count,
)
