"""This encoding is for Drop, in which an action is a kind of sphere and a lane, or a surge."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np
from gymnasium import spaces

from chromafall.core.match import Match
from chromafall.core.view import Placement
from chromafall.games.drop.actions import LANES_NAMED, write_action
from chromafall.games.drop.options import QUEUE, TRAINING
from chromafall.games.drop.playfield import chute_of
from chromafall.games.drop.spheres import BAG, FLIP, LANES, ROWS, SURGE, SWAP, WIPE, Release
from chromafall.gym.encoding import MOST, Encoding, Observation, counts_box

_KINDS = sorted(BAG.keys() - {SURGE})
_SPHERES = [Release(sphere, lane) for sphere in _KINDS for lane in range(LANES)]
_SURGES = [
    Release(what, *lanes)
    for what in (WIPE, SWAP, FLIP)
    for lanes in combinations(range(LANES), LANES_NAMED[what])
]
_RELEASES = _SPHERES + _SURGES
_EVERY_LANE, _EVERY_SURGE = b"\1" * LANES, b"\1" * len(_SURGES)


class DropEncoding(Encoding):
    """Whatever each seat has is listed with the player's own first, and then in the order of play."""

    actions = len(_RELEASES)
    solo_mode = TRAINING

    def boxes(self) -> dict[str, spaces.Space[Any]]:
        seats = self.spec.seat_count(self.options)
        return {
            "board": self.board_box(),
            "bumpers": spaces.Box(-1, 1, (ROWS, LANES), np.int8),
            "queues": spaces.Box(0, max(_KINDS), (seats, QUEUE), np.uint8),
            "owners": spaces.Box(0, seats, (LANES,), np.uint8),
            "surges": counts_box(*[BAG[SURGE]] * seats),
            "points": counts_box(*[MOST] * seats),
            "bag": counts_box(sum(BAG.values())),
        }

    def observe(self, match: Match, player: int) -> Observation:
        chute = chute_of(match)
        states = chute.player_states[player:] + chute.player_states[:player]
        bumpers, owners, queues = np.zeros((ROWS, LANES), np.int8), bytearray(LANES), bytearray()
        for lane, height, direction in chute.resolver.bumpers:
            bumpers[ROWS - 1 - height, lane] = direction
        for number, state in enumerate(states, 1):
            queues += bytes(state.queue).ljust(QUEUE, b"\0")
            for lane in state.lanes:
                owners[lane] = number
        return {
            "board": chute.board.to_numpy(),
            "bumpers": bumpers,
            "queues": np.ndarray((len(states), QUEUE), np.uint8, queues),
            "owners": np.ndarray(LANES, np.uint8, owners),
            "surges": np.array([state.surges for state in states], np.int32),
            "points": np.array([state.points for state in states], np.int32),
            "bag": np.array([len(chute.bag.spheres)], np.int32),
        }

    def mask(self, match: Match, player: int) -> bytearray:
        chute, mask = chute_of(match), bytearray(self.actions)
        if player in chute.movers:
            state = chute.player_states[player]
            for sphere in state.queue:
                start = _KINDS.index(sphere) * LANES
                mask[start : start + LANES] = _EVERY_LANE
            if state.surges:
                mask[len(_SPHERES) :] = _EVERY_SURGE
        return mask

    def commands(self, match: Match, player: int, action: int) -> Iterator[str]:
        yield write_action(_RELEASES[action], _slot(match, player, action) or 0)

    def action_of(self, placement: Placement) -> int:
        return _RELEASES.index(Release(*placement._key))

    def play(self, match: Match, action: int) -> None:
        chute_of(match).skip_to_next_move(0, _RELEASES[action], _slot(match, 0, action))
        match.settle()


def _slot(match: Match, player: int, action: int) -> int | None:
    queue = chute_of(match).player_states[player].queue
    return queue.index(_RELEASES[action].what) if action < len(_SPHERES) else None
