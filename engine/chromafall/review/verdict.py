"""A verdict is all that the review says of one move. Verdicts are kept on disk as they are here."""

from typing import Annotated, Literal, NamedTuple

import msgspec

from chromafall.board import Block, Cell
from chromafall.core.view import Placement

Grade = Literal["best", "good", "mistake", "blunder"]
Mark = Literal["missed_chance", "only_move", "great"]


class Step(NamedTuple):
    """A step is one placement in a line of play."""

    player: int
    blocks: tuple[Block, ...]
    first: tuple[str, ...]

    @classmethod
    def of(cls, placement: Placement) -> "Step":
        return cls(placement.player, placement.blocks, placement.first)


class RatedMove(NamedTuple):
    """A rated move has the points that it makes and leaves to come, and the percent risk of losing."""

    placement: Placement
    points: float
    risk: float


class Trigger(NamedTuple):
    """A trigger is the block that would start a clear."""

    colour: str
    x: int
    y: int


class Reason(msgspec.Struct, frozen=True, omit_defaults=True):
    """A reason is a fact that the engine checked, with a line of play and the cells that show it."""

    why: str  # a code, for which the app has a sentence
    figures: tuple[int, ...] = ()
    line: tuple[Step, ...] = ()  # from the position that was judged
    cells: tuple[tuple[Cell, ...], ...] = ()  # on the board after the line; for a chain, a group a pass
    trigger: Trigger | None = None  # in the line's second step
    imagined: bool = False  # whether the trigger was out of sight


class Rating(NamedTuple):
    """A rating is one move's part in Scoring or in Safety."""

    share: Annotated[float, msgspec.Meta(ge=-1, le=1)] = 0  # 1 for the best move, and 0 for the mean one
    weight: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0  # how much the choice mattered


class Verdict(msgspec.Struct, frozen=True, omit_defaults=True):
    """A verdict grades one move, names a better one if there is one, and gives the reason."""

    grade: Grade
    best: int  # an index among the view's placements
    reason: Reason
    scoring: Rating = Rating()
    safety: Rating = Rating()
    loss: int = 0  # the points that the better move gains
    sure_loss: int = 0  # as much of that as a deeper search confirmed
    marks: tuple[Mark, ...] = ()
    in_points: bool = True  # False where the loss stands for moves to a goal

    @property
    def is_error(self) -> bool:
        """This is true of a mistake, a blunder and a missed chance."""
        return self.grade in ("mistake", "blunder") or "missed_chance" in self.marks
