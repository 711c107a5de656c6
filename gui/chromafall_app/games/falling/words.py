"""The modes that the falling games share get their names here."""

from chromafall.core.mode import VERSUS
from chromafall.core.options import MODE, Value
from chromafall.core.puzzle import PUZZLE
from chromafall.games.falling.modes import ENDLESS, TIME_ATTACK
from chromafall_app.games.words import Wording, Words


class FallingWords(Words):
    """This class names the modes, and says how far a puzzle has to go."""

    def option_name(self, option: str) -> str:
        return {MODE: self.tr("Mode")}[option]

    def choice(self, option: str, value: Value) -> Wording:
        if value == PUZZLE:
            return Wording(self.tr("Puzzles"), self.puzzle_goal())
        return {
            ENDLESS: Wording(
                self.tr("Endless"), self.tr("Score all that you can, until the stack tops out.")
            ),
            TIME_ATTACK: Wording(self.tr("Time attack"), self.tr("The most points in two minutes.")),
            VERSUS: Wording(
                self.tr("Versus"), self.tr("Your chains raise the other floor. Play a rival or a friend.")
            ),
        }[str(value)]

    def say_moves_to_goal(self, moves: int | None) -> str:
        if moves is None:
            return self.tr("No way out was found from here. Undo, or restart.")
        return self.tr("Then {0} more.").format(moves) if moves else self.tr("That solves it.")
