"""This is the Gymnasium environment of one game of one player."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces

from chromafall.bots import THINKING_TIME
from chromafall.core.match import Match
from chromafall.core.view import Placement, checked_placement
from chromafall.game import Game
from chromafall.gym.drop import DropEncoding
from chromafall.gym.encoding import Encoding, Observation, checked_render_mode, is_legal
from chromafall.gym.episode import episode_seed, game_of, take
from chromafall.gym.falling import ChromaEncoding, TetcolorEncoding
from chromafall.log import MAX_TIME
from chromafall.session import Session

ENCODINGS: dict[str, type[Encoding]] = {
    "tetcolor": TetcolorEncoding,
    "duo": TetcolorEncoding,
    "chroma": ChromaEncoding,
    "drop": DropEncoding,
}


class SingleEnv(gymnasium.Env[Any, Any]):
    """A step is one whole move, and its reward is the points that it earned.

    Steps are played on a bare match. The log and the history that a replay needs are made only on request.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012
    _match: Match

    def __init__(self, game: str, render_mode: str | None = None, **options: object) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self._encoding = ENCODINGS[game](game, options)
        self.action_space = spaces.Discrete(self._encoding.actions)
        self.observation_space = spaces.Dict(self._encoding.boxes())
        self._seed: int | None = None
        self._session: Session | None = None
        self._unlogged: list[int] = []  # the actions that the session has still to take

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        spec, self._seed = self._encoding.spec, episode_seed(seed, self._seed)
        super().reset(seed=None if seed is None else self._seed)
        self._match = spec.new_match(self._seed, self._encoding.options, spec.position_type())
        self._session, self._unlogged = None, []
        return self._encoding.observe(self._match, 0), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        match, before = self._match, self._match.score
        if legal := is_legal(self._mask, action):
            self._unlogged.append(int(action))
            self._encoding.play(match, self._unlogged[-1])
        info = self._info(illegal=not legal)
        return self._encoding.observe(match, 0), float(match.score - before), match.over, False, info

    def render(self) -> Any:
        return f"{self._match.board}\nscore {self._match.score}" if self.render_mode else None

    def action_masks(self) -> np.ndarray[Any, np.dtype[np.bool_]]:
        """Return the mask as booleans, under the name that learning libraries look for."""
        if self._seed is None:
            raise gymnasium.error.ResetNeeded("there is no mask until the environment is reset")
        return np.frombuffer(self._mask, np.bool_).copy()

    def action_of(self, placement: Placement) -> int:
        """Return the action that makes one of `game().placements()`."""
        return self._encoding.action_of(checked_placement(placement))

    def game(self) -> Game:
        """Return the episode so far as a game of its own, to save, review or play on."""
        if self._seed is None:
            raise gymnasium.error.ResetNeeded("there is no game until the environment is reset")
        session = self._session = self._session or Session(
            self._encoding.spec, self._seed, self._encoding.options
        )
        for action in self._unlogged:
            # A pause lets the replay be watched. It stops short of gravity, which the episode did not have.
            session.advance(min(session.match.time + THINKING_TIME, (session.deadline() or MAX_TIME) - 1))
            take(session, self._encoding, 0, action)
            session.wait_for_move()
        self._unlogged = []
        return game_of(session)

    def _info(self, *, illegal: bool) -> dict[str, Any]:
        mask = self._encoding.mask(self._match, 0)
        self._mask = bytes(mask)  # since the caller may change the array
        return {"action_mask": np.ndarray(len(mask), np.int8, mask), "illegal": illegal}
