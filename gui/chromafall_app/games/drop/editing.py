"""The position editor sets Drop's chute and hands."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from chromafall.board import Block, Grid
from chromafall.core.options import Options
from chromafall.core.position import board_rows
from chromafall.games.drop.options import PUZZLE, QUEUE, queue_option
from chromafall.games.drop.position import SURGE_WORD, DropPosition, read_hand
from chromafall.games.drop.puzzles import HAND
from chromafall.games.drop.spheres import BAG, GRID, ROWS, SURGE
from chromafall_app.gameview.editing import Editing, Setting, Slot, counted


class DropEditing(Editing[DropPosition]):
    """Spheres settle as they are painted, and a Duel's bag becomes all that is not in sight."""

    def brushes(self, grid: Grid, options: Options, brush: int) -> list[list[int]]:
        codes = list(grid.tokens)
        return [codes[:6], codes[6:]]

    def paint(self, grid: Grid, position: DropPosition, block: Block) -> DropPosition:
        board = grid.parse(position.board).changed([block])
        lane = board.column(block.x).replace(b"\0", b"").ljust(ROWS, b"\0")
        settled = board.changed(Block(block.x, y, code) for y, code in enumerate(lane))
        return replace(position, board=board_rows(settled), bag=None)

    def as_puzzle(self, position: DropPosition) -> DropPosition:
        hand = position.hand or position.hands[position.turn or 0][:HAND]
        return DropPosition(position.board, hand=hand, target=position.target or len(hand))

    def slots(self, grid: Grid, options: Options, position: DropPosition) -> list[Slot[DropPosition]]:
        slots = []
        for seat, (spheres, _) in enumerate(_hands(options, position)):
            room = HAND if options["mode"] == PUZZLE else int(options.get(queue_option(seat), QUEUE))
            blocks = [Block(n % 6, -(n // 6), code) for n, code in enumerate([*spheres, 0][:room])]
            slots.append(
                Slot(self._name(options, seat), blocks, partial(_with_sphere, options, position, seat))
            )
        return slots

    def settings(self, options: Options, position: DropPosition) -> list[Setting[DropPosition]]:
        hands = _hands(options, position)
        settings = [
            Setting(
                self.tr("Surges of player {0}").format(seat + 1) if len(hands) > 1 else self.tr("Surges"),
                surges,
                counted(range(max(BAG[SURGE], surges) + 1)),
                partial(_with_hand, options, position, seat, spheres),
            )
            for seat, (spheres, surges) in enumerate(hands)
        ]
        if len(hands) > 1 and position.turn is not None:
            names = {seat: self._name(options, seat) for seat in range(len(hands))}
            settings.append(
                Setting(self.tr("To play"), position.turn, names, lambda turn: replace(position, turn=turn))
            )
        if options["mode"] == PUZZLE:
            targets = counted(range(1, HAND + 1))
            settings.append(
                Setting(self.tr("Target"), position.target, targets, lambda n: replace(position, target=n))
            )
        return settings

    def _name(self, options: Options, seat: int) -> str:
        return self.tr("In hand") if options["players"] == 1 else self.tr("Player {0}").format(seat + 1)


def _hands(options: Options, position: DropPosition) -> list[tuple[tuple[int, ...], int]]:
    return [read_hand(hand) for hand in ([position.hand] if options["mode"] == PUZZLE else position.hands)]


def _with_sphere(options: Options, position: DropPosition, seat: int, index: int, code: int) -> DropPosition:
    spheres, surges = _hands(options, position)[seat]
    changed = [each for each in (*spheres[:index], code, *spheres[index + 1 :]) if each]
    return _with_hand(options, position, seat, changed, surges)


def _with_hand(
    options: Options, position: DropPosition, seat: int, spheres: Sequence[int], surges: int
) -> DropPosition:
    hand = (*(GRID.tokens[sphere] for sphere in spheres), *[SURGE_WORD] * surges)
    if options["mode"] == PUZZLE:
        return replace(position, hand=hand)
    return replace(position, hands=(*position.hands[:seat], hand, *position.hands[seat + 1 :]), bag=None)
