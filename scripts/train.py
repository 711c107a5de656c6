"""Train a game's evaluator by self-play: python scripts/train.py GAME [--seed N] [--out FOLDER]

The default seed makes the files that ship, byte for byte. Drop has two, of which one is for Duels.
"""

import argparse
from pathlib import Path

import workspace


def main() -> None:
    from trainer import RECIPES, train

    parser = argparse.ArgumentParser(description="Train a game's evaluator by self-play.")
    parser.add_argument("game", choices=sorted({recipe.game for recipe in RECIPES.values()}))
    parser.add_argument("--seed", type=int, choices=range(1000), default=0, metavar="0..999")
    parser.add_argument("--out", type=Path, default=workspace.ROOT / "resources/evaluators", metavar="FOLDER")
    call = parser.parse_args()
    call.out.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        if recipe.game == call.game:
            file = call.out / f"{name}.msgpack"
            workspace.say(f"Training {name} for {recipe.moves:,} moves...")
            size = file.write_bytes(train(recipe, call.seed, workspace.say))
            workspace.say(f"Wrote {file} ({size // 1000:,} kB).")


if __name__ == "__main__":
    workspace.enter_if_needed(window=False)
    main()
