"""Make a game's puzzles, and prove them: python scripts/make_puzzles.py GAME [NUMBER...]

Each recipe is tried with seed after seed, until a board has a shortest solution of the wanted length that
shows the recipe's ideas. The result is the same on every run. With numbers, only those are made again.
"""

import argparse
import importlib
import json
from concurrent.futures import ProcessPoolExecutor, as_completed

import workspace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("tetcolor", "chroma", "drop"))
    parser.add_argument("numbers", nargs="*", type=int, metavar="NUMBER")
    call = parser.parse_args()
    workspace.enter_if_needed(window=False)
    import msgspec

    maker = importlib.import_module(f"puzzle_maker.{call.game}")
    if not all(1 <= number <= len(maker.RECIPES) for number in call.numbers):
        parser.error(f"a NUMBER must be from 1 to {len(maker.RECIPES)}")
    file = workspace.ROOT / f"resources/puzzles/{call.game}.json"
    wanted = [number - 1 for number in call.numbers] or range(len(maker.RECIPES))
    puzzles = dict(enumerate(json.loads(file.read_text("utf-8")))) if call.numbers else {}
    with ProcessPoolExecutor() as pool:
        jobs = {pool.submit(maker.make, index): index for index in wanted}
        for done, job in enumerate(as_completed(jobs), 1):
            puzzle = puzzles[jobs[job]] = msgspec.to_builtins(job.result())
            bar = ("#" * (30 * done // len(jobs))).ljust(30, ".")
            print(f"\r[{bar}] {done} of {len(jobs)}: {puzzle['name']:30}", end="", flush=True)
    lines = ",\n".join(json.dumps(puzzles[index]) for index in sorted(puzzles))
    file.write_text(f"[\n{lines}\n]\n", "utf-8")
    print(f"\nWrote {file}")


if __name__ == "__main__":
    main()
