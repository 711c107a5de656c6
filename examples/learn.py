"""This bot learns Tetcolor with NumPy alone, in under a minute, and then plays the same seeds as `easy`.

It rates the board that each move would leave by a weighted sum of a few features. The weights are found by
the cross-entropy method: try many at once, keep the best, and try more like those.

python examples/learn.py [ROUNDS]
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import chromafall

Array = NDArray[Any]
HEIGHT, WIDTH, MOVES = 16, 7, 100
TRIED, KEPT, GAMES_EACH = 40, 8, 4
FEATURES = 8


def boards_after(seen: dict[str, Array], games: Array, actions: Array) -> Array:
    """Put each game's piece where its action says: after so many right turns, at x and y."""
    turns, xs, ys = np.unravel_index(actions, (4, WIDTH, HEIGHT))
    poses = np.stack([np.rot90(seen["pieces"][:, 0], -turn, (1, 2)) for turn in range(4)], 1)[games, turns]
    left, bottom = poses.any(1).argmax(1), poses[:, ::-1].any(2).argmax(1)
    move, row, column = np.nonzero(poses)
    boards: Array = seen["board"][games]
    boards[move, HEIGHT - 4 + row - (ys - bottom)[move], column + (xs - left)[move]] = poses[
        move, row, column
    ]
    return boards


def features(boards: Array) -> Array:
    boards, scores, _, _ = chromafall.resolve_batch("tetcolor", boards)
    filled = boards > 0
    heights = (filled * np.arange(HEIGHT, 0, -1, dtype=np.uint8)[:, None]).max(1).astype(float)

    def pairs(one: Array, other: Array) -> Any:
        return np.count_nonzero((one == other) & (one > 0), axis=(1, 2))

    return np.column_stack([
        scores / 20,
        scores > 0,
        (heights**2).sum(1) / 20,
        np.maximum(heights - 10, 0).sum(1) ** 2 / 5,
        heights.sum(1) - np.count_nonzero(filled, axis=(1, 2)),
        pairs(boards[:, 1:], boards[:, :-1]),
        pairs(boards[..., 1:], boards[..., :-1]),
        pairs(boards[:, 1:, 1:], boards[:, :-1, :-1]) + pairs(boards[:, 1:, :-1], boards[:, :-1, 1:]),
    ])  # fmt: skip


def play(weights: Array, seeds: list[int]) -> Array:
    """Play a game for each row of weights, and return the scores."""
    envs = gymnasium.make_vec("chromafall.gym:Tetcolor-v0", len(seeds), edition="classic")
    seen, info = envs.reset(seed=seeds)  # type: ignore[arg-type]
    scores, alive = np.zeros(len(seeds)), np.ones(len(seeds), bool)
    for _ in range(MOVES):
        games, actions = np.nonzero(info["action_mask"] * alive[:, None])
        ratings = np.full(info["action_mask"].shape, -np.inf)
        ratings[games, actions] = (features(boards_after(seen, games, actions)) * weights[games]).sum(1)
        seen, points, over, _, info = envs.step(ratings.argmax(1))
        scores += points * alive
        alive &= ~over
    return scores


def learn(rounds: int) -> Array:
    rng = np.random.default_rng(0)
    mean, spread = np.zeros(FEATURES), np.ones(FEATURES)
    for number in range(1, rounds + 1):
        tried = rng.normal(mean, spread, (TRIED, FEATURES))
        seeds = [1000 * number + game for game in range(GAMES_EACH)] * TRIED
        scores = play(tried.repeat(GAMES_EACH, 0), seeds).reshape(TRIED, GAMES_EACH)
        best = tried[np.log1p(scores).mean(1).argsort()[-KEPT:]]
        mean, spread = best.mean(0), best.std(0) + 0.3 / number
        print(f"round {number}: median score {np.median(scores):.0f}")
    return mean


def easy_score(seed: int) -> int:
    game = chromafall.Game("tetcolor", seed=seed, edition="classic")
    game.autoplay("easy", MOVES)
    return game.score


if __name__ == "__main__":
    learned, seeds = learn(int(sys.argv[1]) if sys.argv[1:] else 25), list(range(20))
    ours, easy = (
        play(np.tile(learned, (len(seeds), 1)), seeds),
        np.array([easy_score(seed) for seed in seeds]),
    )
    print(f"mean score {ours.mean():.0f}, beside easy's {easy.mean():.0f}")
    print(f"ahead in {sum(ours > easy)} of {len(seeds)} games")
