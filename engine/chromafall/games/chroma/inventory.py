"""The inventory holds a player's pieces and counters, and applies what is done to a piece before it drops."""

from typing import NamedTuple

from chromafall.board import Board
from chromafall.games.chroma.counters import BLEACH, HOLD, PRICES, RECOLOUR, REROLL, Counters
from chromafall.games.falling.pieces import Piece
from chromafall.games.falling.view import InHand
from chromafall.kernels import Shape

_PAINTING = [(RECOLOUR,) * times + bleach for times in range(3) for bleach in ((), (BLEACH,))]
PREPARATIONS = [*_PAINTING, *((HOLD, *actions) for actions in _PAINTING)]


class PaintPiece(NamedTuple):
    """A piece of Chroma Drop has one shape and one primary colour, and may carry bleach."""

    shape: Shape
    colour: int
    bleach: bool = False

    @property
    def piece(self) -> Piece:
        return Piece(self.shape, (self.colour,) * len(self.shape.poses[0]))


class Inventory(NamedTuple):
    """An inventory is all that a player sees besides the board. Play and previews both use `after`."""

    counters: Counters
    current: PaintPiece
    next: tuple[PaintPiece, ...]
    held: PaintPiece | None = None
    swapped: bool = False  # whether hold has been used on this piece

    def why_not(self, action: str) -> str | None:
        if action == BLEACH and self.current.bleach:
            return "already_bleached"
        if action == HOLD and self.swapped:
            return "already_held"
        if action == REROLL and not self.counters.rerolls:
            return "no_rerolls"
        return "no_ink" if self.counters.ink < PRICES.get(action, 0) else None

    def for_next_set_piece(self) -> "Inventory":
        """Take the next piece of a puzzle, in which nothing is held and no reroll is earned."""
        return Inventory(self.counters._replace(rerolls=0), self.next[0], self.next[1:], swapped=True)

    def after(self, action: str) -> "Inventory":
        """Recolour, bleach or hold. A first hold leaves `next` one short, for the dealer to fill."""
        if action == HOLD:
            paint_piece, *coming = (self.held, *self.next) if self.held else self.next
            return self._replace(current=paint_piece, next=tuple(coming), held=self.current, swapped=True)
        paid = self.counters._replace(ink=self.counters.ink - PRICES[action], ink_spent=True)
        if action == RECOLOUR:
            next_primary = self.current.colour % 3 + 1
            return self._replace(counters=paid, current=self.current._replace(colour=next_primary))
        return self._replace(counters=paid, current=self.current._replace(bleach=True))


def prepared(
    inventory: Inventory, hand: InHand, board: Board
) -> dict[tuple[str, ...], tuple[Inventory, InHand]]:
    """Return the inventory and the hand after each of the preparations that can be made."""
    found = {PREPARATIONS[0]: (inventory, hand)}
    sees_other_piece = inventory.held or inventory.next  # which a view of a later move may not
    for actions in (PREPARATIONS if sees_other_piece else _PAINTING)[1:]:
        earlier, action = found.get(actions[:-1]), actions[-1]
        if earlier and not earlier[0].why_not(action):
            spent, (_, mover, spot) = earlier[0].after(action), earlier[1]
            piece = spent.current.piece
            if new_hand := InHand.enter(piece, board) if action == HOLD else InHand(piece, mover, spot):
                found[actions] = spent, new_hand
    return found
