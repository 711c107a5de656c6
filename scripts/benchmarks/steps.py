"""This benchmark times the environments' steps, beside the same games in release 1's `Game`."""

import sys
import time
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

import chromafall
from benchmarks import release_1
from chromafall.bots import make_bot
from chromafall.games import GAMES

OPTIONS: dict[str, Mapping[str, Any]] = {
    "tetcolor": {},
    "duo": {},
    "chroma": {},
    "drop": {"mode": "training"},
}
SEEDS, MOVES, TURNS = 32, 100, 5
VECTOR = 1024


def report() -> None:
    release_1.build()
    print(f"\nSteps a second on one core, through {SEEDS} of easy's games, with their starts")
    print(f"game        release 1  environment   ratio  on random moves: one  vector of {VECTOR}   ratio")
    for game, options in OPTIONS.items():
        name = f"chromafall.gym:{game.title()}-v0"
        places, actions = zip(*(_record(name, game, seed) for seed in range(SEEDS)), strict=True)
        steps, has_vector = sum(map(len, actions)), bool(GAMES[game].resolver)
        old, new, many = [], [], []
        for _ in range(TURNS):
            old.append(release_1.time_moves(game, options, list(places)))
            new.append(_time_single(name, actions))
            if has_vector:
                many.append((_vector_rate(name), _random_rate(name)))
        if old[0][1] != new[0][1]:
            sys.exit(f"{game}: the games differ, with {old[0][1]} points in release 1 and {new[0][1]} now")
        theirs, ours = steps / min(old)[0], steps / min(new)[0]
        vector = ""
        if many:
            together, alone = map(max, zip(*many, strict=True))
            vector = f"{alone:23,.0f}{together:16,.0f}{together / alone:7.1f}x"
        print(f"{game:10}{theirs:11,.0f}{ours:13,.0f}{ours / theirs:7.1f}x{vector}", flush=True)
    print("The targets are 5x for the environment, and 20x for the vector.\n")


def _record(name: str, game_id: str, seed: int) -> tuple[list[int], list[int]]:
    """Return the moves of one game, as places among the placements and as actions."""
    env: Any = gymnasium.make(name).unwrapped
    game, bot = (
        chromafall.Game(game_id, seed=seed, **OPTIONS[game_id]),
        make_bot("easy", GAMES[game_id], seed),
    )
    places: list[int] = []
    actions = []
    while not game.over and len(places) < MOVES:
        move = bot(game.view())
        places.append(game.placements().index(move))
        actions.append(env.action_of(move))
        game.play(move)
    return places, actions


def _time_single(name: str, games: tuple[list[int], ...]) -> tuple[float, int]:
    env, score = gymnasium.make(name), 0.0
    start = time.process_time()
    for seed, actions in enumerate(games):
        env.reset(seed=seed)
        for action in actions:
            score += float(env.step(action)[1])
    return time.process_time() - start, int(score)


def _random_rate(name: str) -> float:
    """Return the single environment's rate on the kind of moves that the vector is given."""
    env, rng, games = gymnasium.make(name), np.random.default_rng(0), []
    for seed in range(SEEDS * 2):
        (_, info), over, actions = env.reset(seed=seed), False, list[int]()
        while not over:
            actions.append(int(rng.choice(np.flatnonzero(info["action_mask"]))))
            _, _, over, _, info = env.step(actions[-1])
        games.append(actions)
    return sum(map(len, games)) / _time_single(name, tuple(games))[0]


def _vector_rate(name: str) -> float:
    """Play random legal moves, so that many games end and start anew. Choosing them is not timed."""
    envs, rng = gymnasium.make_vec(name, VECTOR), np.random.default_rng(0)
    start = time.process_time()
    _, info = envs.reset(seed=0)
    spent, steps = time.process_time() - start, 0
    ended = np.zeros(VECTOR, np.bool_)
    for _ in range(MOVES):
        actions = np.argmax(rng.random(info["action_mask"].shape, np.float32) * info["action_mask"], axis=1)
        start = time.process_time()
        _, _, terminated, truncated, info = envs.step(actions)
        spent += time.process_time() - start
        steps += VECTOR - int(ended.sum())  # a step that only starts a game anew is no move
        ended = terminated | truncated
    return steps / spent
