"""These are the PettingZoo environments: Drop's Duel, and Versus in Tetcolor or Duo."""

from typing import Any, SupportsIndex, cast

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from chromafall.bots import THINKING_TIME
from chromafall.core.mode import VERSUS
from chromafall.core.view import Placement, checked_placement
from chromafall.game import Game
from chromafall.games.drop.options import DUEL
from chromafall.gym.drop import DropEncoding
from chromafall.gym.encoding import Encoding, Observation, checked_render_mode, is_legal
from chromafall.gym.episode import episode_seed, game_of, take
from chromafall.gym.falling import VersusEncoding
from chromafall.session import Session


def duel_env(render_mode: str | None = None, **options: object) -> Any:
    """Return a Duel of Drop, for `players` agents."""
    return OrderEnforcingWrapper(TurnsEnv("duel_v0", DropEncoding("drop", options, DUEL), render_mode))


def versus_env(game: str = "tetcolor", render_mode: str | None = None, **options: object) -> Any:
    """Return a match of Versus in Tetcolor or Duo, for two agents."""
    return OrderEnforcingWrapper(TurnsEnv("versus_v0", VersusEncoding(game, options, VERSUS), render_mode))


class TurnsEnv(AECEnv):  # type: ignore[misc]
    """An agent acts a fixed time after it becomes free to, which is too short for a piece to lock by itself.

    At the end the winners get 1 and the others -1. If all are level, all get 0.
    """

    _session: Session

    def __init__(self, name: str, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode, self._encoding = checked_render_mode(render_mode, ["ansi"]), encoding
        self.possible_agents = [
            f"player_{seat}" for seat in range(encoding.spec.seat_count(encoding.options))
        ]
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: spaces.Dict(encoding.boxes()) for agent in self.possible_agents}
        self._seed: int | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._seed = episode_seed(seed, self._seed)
        self._session = Session(self._encoding.spec, self._seed, self._encoding.options)
        self.agents = agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(agents, 0.0), dict.fromkeys(agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(agents, False), dict.fromkeys(agents, False)
        self._acts_at: dict[int, int] = {}  # by seat
        self._go_to_next_turn()

    def observe(self, agent: str) -> Observation:
        return self._encoding.observe(self._session.match, self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        seat, number = self.possible_agents.index(agent), cast(SupportsIndex, action)
        if not is_legal(bytes(self._encoding.mask(self._session.match, seat)), number):
            self.infos[agent] = self.infos[agent] | {"illegal": True}
            return
        take(self._session, self._encoding, seat, int(number))
        del self._acts_at[seat]
        self._go_to_next_turn()

    def render(self) -> str | None:
        match = self._session.match
        boards = "\n\n".join(str(playfield.board) for playfield in match.playfields)
        return f"{boards}\nscores {match.totals()}" if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def action_of(self, placement: Placement) -> int:
        """Return the action that makes one of `game().placements()`."""
        return self._encoding.action_of(checked_placement(placement))

    def game(self) -> Game:
        """Return the episode so far as a game of its own, to save, review or play on."""
        if self._seed is None:
            raise ResetNeeded("there is no game until the environment is reset")
        return game_of(self._session)

    def _go_to_next_turn(self) -> None:
        session, mover = self._session, None
        while not session.over and mover is None:
            now = session.match.time
            self._acts_at = {
                seat: self._acts_at.get(seat, now + THINKING_TIME) for seat in session.match.to_move()
            }
            mover = next((seat for seat, time in self._acts_at.items() if time == now), None)
            if mover is None:
                session.advance(
                    min(time for time in (session.deadline(), *self._acts_at.values()) if time is not None)
                )
        self.agent_selection = self.possible_agents[mover or 0]
        self.infos: dict[str, dict[str, Any]] = {
            agent: {
                "action_mask": np.frombuffer(self._encoding.mask(session.match, seat), np.int8),
                "illegal": False,
            }
            for seat, agent in enumerate(self.possible_agents)
        }
        if session.over:
            places = cast(list[int], session.result()["places"])
            for agent, place in zip(self.possible_agents, places, strict=True):
                self.rewards[agent] = 0.0 if max(places) == 1 else 1.0 if place == 1 else -1.0
                self.terminations[agent] = True
            self._accumulate_rewards()
