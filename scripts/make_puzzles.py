"""Make Drop's thirty puzzles, and search for their shortest solutions: python scripts/make_puzzles.py

Each recipe is tried with seed after seed until a board has the wanted target, and its shortest solution
shows the recipe's ideas. The result is the same on every run. Numbers after the command remake only those.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed

import workspace

FILE = workspace.ROOT / "resources/puzzles.json"


def main() -> None:
    from puzzle_maker.maker import make
    from puzzle_maker.recipes import RECIPES

    wanted = [int(number) - 1 for number in sys.argv[1:]] or range(len(RECIPES))
    puzzles = dict(enumerate(json.loads(FILE.read_text("utf-8")))) if sys.argv[1:] else {}
    with ProcessPoolExecutor() as pool:
        jobs = {pool.submit(make, RECIPES[index]): index for index in wanted}
        for done, job in enumerate(as_completed(jobs), 1):
            puzzles[jobs[job]] = job.result()
            bar = ("#" * (30 * done // len(jobs))).ljust(30, ".")
            print(f"\r[{bar}] {done} of {len(jobs)}: {RECIPES[jobs[job]].name:30}", end="", flush=True)
    lines = ",\n".join(json.dumps(puzzles[index]) for index in sorted(puzzles))
    FILE.write_text(f"[\n{lines}\n]\n", "utf-8")
    print(f"\nWrote {FILE}")


if __name__ == "__main__":
    workspace.enter_if_needed(window=False)
    main()
