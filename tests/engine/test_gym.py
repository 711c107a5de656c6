"""The environments pass their libraries' checkers, and play the same games as `Game`."""

import random
from functools import partial

import numpy as np
import pytest

from chromafall import BadOption, Game

gymnasium = pytest.importorskip("gymnasium")
checker = pytest.importorskip("gymnasium.utils.env_checker")
gym = pytest.importorskip("chromafall.gym")

SINGLES = [
    ("Tetcolor", {}),
    ("Tetcolor", {"edition": "classic", "style": "crazy"}),
    ("Duo", {"style": "crazy"}),
    ("Duo", {"edition": "classic"}),
    ("Chroma", {}),
    ("Drop", {}),
    ("Drop", {"bumpers": True, "clusters": True, "even_surges": True}),
]
every_single = pytest.mark.parametrize(("name", "options"), SINGLES)
every_vector = pytest.mark.parametrize(("name", "options"), SINGLES[:4])
every_contest = pytest.mark.parametrize(
    "make",
    [
        gym.duel_env,
        partial(gym.duel_env, players=3),
        gym.versus_env,
        partial(gym.versus_env, "duo", rounds=2),
    ],
)


def make_env(name, **options):
    return gymnasium.make(f"chromafall.gym:{name}-v0", **options)


def make_game(name, seed, options):
    return Game(name.lower(), seed=seed, **options, **({"mode": "training"} if name == "Drop" else {}))


def worth(view, move):
    board, score, over = view.foresee(move)
    return not over, score, -len(board.rows())


def some_move(game, rng):
    """Return a move that mostly scores or stays low, so that games last and have chains."""
    return max(rng.choices(game.placements(), k=6), key=partial(worth, game.view()))


@every_single
def test_gymnasiums_checker_passes_without_a_warning(name, options, recwarn):
    checker.check_env(make_env(name, **options).unwrapped)
    assert [str(warning.message) for warning in recwarn] == []


@every_single
def test_an_episode_is_the_game_of_its_seed_and_can_be_saved(name, options, tmp_path):
    env, rng = make_env(name, **options), random.Random(1)
    for seed in range(3):
        game, (seen, info), over, total = make_game(name, seed, options), env.reset(seed=seed), False, 0
        while not over and game.moves < 60:
            listed, allowed = (
                map(env.unwrapped.action_of, game.placements()),
                np.flatnonzero(info["action_mask"]),
            )
            # A bumper can lead two lanes to one cell, which is one placement.
            assert set(listed) <= set(allowed) if "bumpers" in options else sorted(listed) == allowed.tolist()
            game.play(move := some_move(game, rng))
            seen, reward, over, _, info = env.step(env.unwrapped.action_of(move))
            total += reward
            assert seen in env.observation_space
            assert np.array_equal(seen["board"], game.board)
            assert (total, over) == (game.score, game.over)
            if game.moves == 5:
                env.unwrapped.game().autoplay("easy", 2)  # which is a copy
        env.unwrapped.game().save(tmp_path / "episode.chromafall")
        saved = Game.load(tmp_path / "episode.chromafall")
        assert (saved.board, saved.score, saved.moves, saved.over) == (game.board, total, game.moves, over)


def test_the_observation_shows_the_pieces_as_they_come():
    env, game = make_env("Chroma"), Game("chroma", seed=4)
    env.reset(seed=4)
    game.play(move := next(each for each in game.placements() if each.first == ("hold", "recolour")))
    seen, view = env.step(env.unwrapped.action_of(move))[0], game.view()
    for picture, piece in zip(seen["pieces"][1:], [*view.next, view.held], strict=True):
        assert sorted((x, 3 - row, picture[row, x]) for row, x in np.argwhere(picture)) == sorted(
            piece.blocks
        )
    assert seen["targets"].tolist() == list(view.targets)
    assert seen["counters"].tolist()[:3] == [view.ink, view.rerolls, view.idle]


@every_single
def test_an_illegal_action_changes_nothing(name, options):
    env = make_env(name, **options)
    before, info = env.reset(seed=1)
    for action in int(np.argmin(info["action_mask"])), -1, 10**9:
        seen, reward, over, _, info = env.unwrapped.step(action)
        assert (reward, over, info["illegal"]) == (0, False, True)
        assert checker.data_equivalence(seen, before)
    assert env.unwrapped.game().moves == 0


def test_a_wrong_option_is_named():
    with pytest.raises(BadOption, match="plays the mode endless, not 'versus'"):
        make_env("Duo", mode="versus")
    with pytest.raises(BadOption, match="edition must be"):
        gymnasium.make_vec("chromafall.gym:Duo-v0", 2, edition="modern")
    with pytest.raises(BadOption, match="mode must be"):
        gym.versus_env("chroma")


@every_vector
def test_the_vector_environment_plays_the_same_games_as_game(name, options):
    envs, rng = gymnasium.make_vec(f"chromafall.gym:{name}-v0", 4, **options), random.Random(2)
    action_of = make_env(name, **options).unwrapped.action_of
    envs.reset(seed=10)
    games = [make_game(name, 10 + index, options) for index in range(4)]
    for _ in range(120):
        moves = [None if game.over else some_move(game, rng) for game in games]
        seen, rewards, over, _, info = envs.step([action_of(move) if move else 0 for move in moves])
        for index, move in enumerate(moves):
            game = games[index] = games[index] if move else make_game(name, envs.seeds[index], options)
            assert rewards[index] == (game.play(move) if move else 0)
            assert over[index] == game.over
            assert np.array_equal(seen["board"][index], game.board)
            assert np.flatnonzero(info["action_mask"][index]).tolist() == sorted(
                map(action_of, game.placements())
            )


@every_vector
def test_the_vector_environment_equals_single_ones_through_resets_and_illegal_actions(name, options):
    pair = [
        gymnasium.make_vec(f"chromafall.gym:{name}-v0", 5, mode, max_episode_steps=45, **options)
        for mode in ("vector_entry_point", "sync")
    ]
    rng = np.random.default_rng(3)
    ours, theirs = (envs.reset(seed=7) for envs in pair)
    for _ in range(200):
        assert checker.data_equivalence(ours, theirs, exact=True)
        mask = ours[-1]["action_mask"]
        actions = np.argmax(rng.random(mask.shape) * (mask | (rng.random((5, 1)) < 0.1)), axis=1)
        ours, theirs = (envs.step(actions) for envs in pair)
    assert pair[0].seeds[0] != 7


@every_contest
@pytest.mark.filterwarnings("ignore")  # which advise against observations that have named parts
def test_pettingzoos_checkers_pass(make):
    from pettingzoo.test import api_test, seed_test

    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=20)


@every_contest
def test_the_better_agent_wins_and_the_episode_can_be_saved(make, tmp_path):
    env, rng, rewards = make(), random.Random(5), {}
    env.reset(seed=2)
    env.step(10**6)
    assert env.last()[-1]["illegal"]
    for agent in env.agent_iter():
        _, rewards[agent], over, _, _ = env.last()
        game, seat = env.unwrapped.game(), env.possible_agents.index(agent)
        moves = game.placements(seat)
        best = max(moves, key=partial(worth, game.view(seat)), default=None)
        env.step(None if over else env.unwrapped.action_of(best if seat == 1 else rng.choice(moves)))
    assert rewards == {agent: 1 if agent == "player_1" else -1 for agent in env.possible_agents}
    env.unwrapped.game().save(tmp_path / "episode.chromafall")
    assert Game.load(tmp_path / "episode.chromafall").over


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_that_no_game_can_have_is_refused_and_changes_nothing(seed):
    env, duel = make_env("Duo").unwrapped, gym.duel_env().unwrapped
    envs = gymnasium.make_vec("chromafall.gym:Duo-v0", 2)
    for each, bad in (env, seed), (duel, seed), (envs, seed), (envs, [5, seed]), (envs, 2**64 - 1):
        each.reset(seed=np.int64(3))
        with pytest.raises(BadOption, match="the seed must be"):
            each.reset(seed=bad)
        assert envs.seeds == [3, 4] if each is envs else each.game().seed == 3


def test_asking_before_a_reset_says_so():
    env = make_env("Duo").unwrapped
    for ask in env.game, env.action_masks, gym.duel_env().unwrapped.game:
        with pytest.raises(gymnasium.error.ResetNeeded):
            ask()
