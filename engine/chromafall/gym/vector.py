"""This Gymnasium vector environment plays many games of Tetcolor or Duo in one call to a kernel."""

import operator
from collections.abc import Sequence, Sized
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from chromafall.errors import BadOption
from chromafall.games.tetcolor.dealer import Dealer
from chromafall.games.tetcolor.variants import VARIANTS
from chromafall.gym.encoding import Observation, checked_render_mode
from chromafall.gym.episode import episode_seed
from chromafall.gym.falling import SIDE, TetcolorEncoding
from chromafall.kernels.tetcolor import ManyGames
from chromafall.session import checked_seed


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """This plays the same games as single environments do. One that ends starts anew on the next step."""

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        if operator.index(num_envs) < 1:
            raise BadOption(f"num_envs must be at least 1, not {num_envs}")
        self.num_envs, self.render_mode = num_envs, checked_render_mode(render_mode, [])
        encoding, variant = TetcolorEncoding(game, options), VARIANTS[game]
        self.single_action_space = spaces.Discrete(encoding.actions)
        self.single_observation_space = spaces.Dict(encoding.boxes())
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.seeds: list[int | None] = [None] * num_envs  # of the games that are being played
        grid, shapes = variant.grid, variant.shapes(encoding.options)
        odds = Dealer(0, shapes, arcade=encoding.options["edition"] == "arcade").odds
        self._games = ManyGames(num_envs, grid.width, grid.height, variant.resolver.rows_clear, shapes, odds)
        self._board_shape = num_envs, grid.height, grid.width
        self._max_steps = max_episode_steps if max_episode_steps not in (None, -1) else np.inf
        self._steps, self._ended = np.zeros(num_envs, np.int64), np.zeros(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With one number for a seed, the games get that and those after it."""
        first = None
        if seed is None:
            seed = [None] * self.num_envs
        elif not isinstance(seed, Sized):
            first = checked_seed(operator.index(seed))
            seed = range(first, first + self.num_envs)
        seeds = [None if each is None else checked_seed(operator.index(each)) for each in seed]
        chosen = (options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_))
        if not len(seeds) == len(chosen) == self.num_envs:
            raise BadOption(f"{self.num_envs} games need as many seeds, and as long a reset_mask")
        super().reset(seed=first)
        for index in np.flatnonzero(chosen).tolist():
            self._begin(index, seeds[index])
        self._steps[chosen], self._ended[chosen] = 0, False
        return self._observe(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        if None in self.seeds[:1]:
            raise gymnasium.error.ResetNeeded("there are no games until the environment is reset")
        points, legal, over = self._games.step(
            np.asarray(actions).astype(np.int64, casting="same_kind").tobytes()
        )
        going = ~self._ended
        for index in np.flatnonzero(self._ended).tolist():
            self._begin(index, None)
        self._steps = (self._steps + 1) * going
        terminated, truncated = np.frombuffer(over, np.bool_) & going, self._steps >= self._max_steps
        self._ended = terminated | truncated
        observation, info = self._observe(~np.frombuffer(legal, np.bool_) & going)
        rewards = (np.frombuffer(points, np.int64) * going).astype(np.float64)
        return observation, rewards, terminated, truncated, info

    def _begin(self, index: int, given: int | None) -> None:
        seed = self.seeds[index] = episode_seed(given, self.seeds[index])
        pieces, specials = Dealer.streams_of(seed)
        self._games.begin(index, pieces.state, specials.state)

    def _observe(self, illegal: NDArray[np.bool_]) -> tuple[Observation, dict[str, Any]]:
        boards, pieces, masks = self._games.observe()
        count, every = self.num_envs, np.ones(self.num_envs, np.bool_)
        observation: Observation = {
            "board": np.ndarray(self._board_shape, np.uint8, boards),
            "pieces": np.ndarray((count, 2, SIDE, SIDE), np.uint8, pieces),
        }
        mask = np.frombuffer(masks, np.int8).reshape(count, -1)
        return observation, {
            "action_mask": mask,
            "_action_mask": every,
            "illegal": illegal,
            "_illegal": every,
        }
