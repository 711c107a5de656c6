"""These are the games as environments for Gymnasium and PettingZoo. They need `chromafall[gym]`.

Importing this package registers `Tetcolor-v0`, `Duo-v0`, `Chroma-v0` and `Drop-v0`. See docs/learning.md.
"""

try:
    import gymnasium

    from chromafall.gym.turns import duel_env, versus_env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}: install chromafall[gym]", name=error.name) from error

__all__ = ["duel_env", "versus_env"]

MAX_STEPS = 1000  # an episode, or a policy that repeats an illegal action would never end one

for _name, _has_vector in {"Tetcolor": True, "Duo": True, "Chroma": False, "Drop": False}.items():
    gymnasium.register(
        f"{_name}-v0",
        "chromafall.gym.single:SingleEnv",
        vector_entry_point="chromafall.gym.vector:VectorEnv" if _has_vector else None,
        max_episode_steps=MAX_STEPS,
        kwargs={"game": _name.lower()},
    )
