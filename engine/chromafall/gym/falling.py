"""These encodings are for the games of falling pieces, in which an action is a pose and a place."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from chromafall.core.match import Match
from chromafall.core.view import Placement
from chromafall.games.cells import COLOURS
from chromafall.games.chroma.counters import HOLD, IDLE_LIMIT, MAX_INK, MAX_REROLLS, REROLL
from chromafall.games.chroma.inventory import PREPARATIONS, prepared
from chromafall.games.chroma.playfield import PREVIEWS, ChromaPlayfield
from chromafall.games.falling.modes import ENDLESS
from chromafall.games.falling.pieces import Piece, Spot
from chromafall.games.falling.playfield import FallingPlayfield
from chromafall.games.tetcolor.playfield import TetcolorPlayfield
from chromafall.games.tetcolor.versus import Versus, VersusPlayfield
from chromafall.gym.encoding import MOST, Encoding, Observation, counts_box

SIDE = 4  # of the square that shows a piece


def _pictures(pieces: Sequence[Piece | None]) -> NDArray[np.uint8]:
    cells = bytearray(SIDE * SIDE * len(pieces))
    for number, piece in enumerate(pieces, 1):
        if piece:
            for (x, y), code in zip(piece.shape.poses[0], piece.codes, strict=True):
                cells[(SIDE * number - 1 - y) * SIDE + x] = code
    return np.ndarray((len(pieces), SIDE, SIDE), np.uint8, cells)


class FallingEncoding(Encoding):
    """Spots are numbered by turns, then x, then y."""

    solo_mode = ENDLESS

    def __init__(self, game: str, options: Mapping[str, object], mode: str | None = None) -> None:
        super().__init__(game, options, mode)
        self.spots = self.actions = 4 * self.spec.grid.width * self.spec.grid.height

    def commands(self, match: Match, player: int, action: int) -> Iterator[str]:
        hand = cast(FallingPlayfield, match.playfields[player]).hand
        assert hand
        yield from hand.route_to(self._spot(action))

    def action_of(self, placement: Placement) -> int:
        x, y, turns, _ = placement._key
        return (turns * self.spec.grid.width + x) * self.spec.grid.height + y

    def _spot(self, number: int) -> Spot:
        column, y = divmod(number, self.spec.grid.height)
        turns, x = divmod(column, self.spec.grid.width)
        return x, y, turns, 0

    def _pieces_box(self, count: int) -> spaces.Box:
        return spaces.Box(0, max(self.spec.grid.tokens), (count, SIDE, SIDE), np.uint8)


class TetcolorEncoding(FallingEncoding):
    """This is for Tetcolor and Duo."""

    def boxes(self) -> dict[str, spaces.Space[Any]]:
        return {"board": self.board_box(), "pieces": self._pieces_box(2)}

    def observe(self, match: Match, player: int) -> Observation:
        playfield = cast(TetcolorPlayfield, match.playfields[player])
        piece = playfield.hand.piece if playfield.hand else None
        return {"board": playfield.board.to_numpy(), "pieces": _pictures((piece, *playfield.next))}

    def mask(self, match: Match, player: int) -> bytearray:
        hand = cast(TetcolorPlayfield, match.playfields[player]).hand
        return hand.mover.landing_mask(hand.spot, hand.piece.codes) if hand else bytearray(self.actions)

    def play(self, match: Match, action: int) -> None:
        cast(TetcolorPlayfield, match.playfields[0]).skip_to_next_move(self._spot(action))
        match.settle()


class VersusEncoding(TetcolorEncoding):
    """This adds the rival's board, and how the match stands."""

    def boxes(self) -> dict[str, spaces.Space[Any]]:
        rounds = int(self.options["rounds"])
        more = {"waiting": counts_box(MOST, MOST), "wins": counts_box(rounds, rounds)}
        return super().boxes() | {"rival_board": self.board_box()} | more

    def observe(self, match: Match, player: int) -> Observation:
        seats = player, 1 - player
        own, rival = (cast(VersusPlayfield, match.playfields[seat]) for seat in seats)
        return super().observe(match, player) | {
            "rival_board": rival.board.to_numpy(),
            "waiting": np.array([own.waiting, rival.waiting], np.int32),
            "wins": np.array([cast(Versus, match.mode).wins[seat] for seat in seats], np.int32),
        }


class ChromaEncoding(FallingEncoding):
    """Each preparation of the piece has its own run of spots. The last action is the reroll."""

    def __init__(self, game: str, options: Mapping[str, object], mode: str | None = None) -> None:
        super().__init__(game, options, mode)
        self.actions = len(PREPARATIONS) * self.spots + 1

    def boxes(self) -> dict[str, spaces.Space[Any]]:
        return {
            "board": self.board_box(),
            "pieces": self._pieces_box(PREVIEWS + 2),
            "targets": counts_box(*[len(COLOURS)] * 3),
            "counters": counts_box(MAX_INK, MAX_REROLLS, IDLE_LIMIT, MOST, MOST),
        }

    def observe(self, match: Match, player: int) -> Observation:
        playfield = cast(ChromaPlayfield, match.playfields[0])
        counters, current, coming, held, _ = playfield.inventory
        counts = counters.ink, counters.rerolls, counters.idle, counters.combo, counters.lines
        return {
            "board": playfield.board.to_numpy(),
            "pieces": _pictures([each.piece if each else None for each in (current, *coming, held)]),
            "targets": np.array(counters.targets, np.int32),
            "counters": np.array(counts, np.int32),
        }

    def mask(self, match: Match, player: int) -> bytearray:
        playfield, mask = cast(ChromaPlayfield, match.playfields[0]), bytearray(self.actions)
        if playfield.hand:
            landings: dict[bool, bytearray] = {}  # which paint does not change
            for first, (_, hand) in prepared(playfield.inventory, playfield.hand, playfield.board).items():
                if (holds := HOLD in first) not in landings:
                    landings[holds] = hand.mover.landing_mask(hand.spot, hand.piece.codes)
                start = PREPARATIONS.index(first) * self.spots
                mask[start : start + self.spots] = landings[holds]
            mask[-1] = not playfield.inventory.why_not(REROLL)
        return mask

    def commands(self, match: Match, player: int, action: int) -> Iterator[str]:
        preparation, spot = divmod(action, self.spots)
        if preparation == len(PREPARATIONS):
            yield REROLL
        else:
            yield from PREPARATIONS[preparation]
            yield from super().commands(match, player, spot)

    def action_of(self, placement: Placement) -> int:
        if placement.is_reroll:
            return self.actions - 1
        return PREPARATIONS.index(placement.first) * self.spots + super().action_of(placement)
