"""Measure Chromafall. docs/performance.md explains each figure.

python scripts/bench.py               everything
python scripts/bench.py kernels       the kernels and resolve_batch beside the scalar baseline
python scripts/bench.py steps         the environments' steps beside release 1's moves
python scripts/bench.py frames        the cost of a frame
python scripts/bench.py light         the start, memory, and use of a core at rest
python scripts/bench.py replays       long replays, and a browser of 10,000
python scripts/bench.py search        the search's speed, and the bots' strength beside release 1's
python scripts/bench.py judge         whether the review can be trusted, and its speed
python scripts/bench.py sight         the palettes that Find my colours gives simulated observers
python scripts/bench.py bots          how the bots do, over many seeds
python scripts/bench.py rivals        the eight rivals against each other in Versus
python scripts/bench.py resolve FILE  the kernels on a file in the scalar baseline's format

Several parts can be named at once.
"""

import argparse
import importlib
import sys
from pathlib import Path

import workspace

PARTS = ("kernels", "steps", "frames", "light", "replays", "search", "judge", "sight", "bots", "rivals")
NEED_A_WINDOW = {"frames", "light", "replays"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parts = parser.parse_args().parts or PARTS
    if parts[0] == "resolve":
        if len(parts) != 2:
            parser.error("resolve takes one file")
        time_resolve(Path(parts[1]))
        return
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part {part!r}: use {', '.join(PARTS)}, or resolve and a file")
    workspace.enter_if_needed(window=not NEED_A_WINDOW.isdisjoint(parts), extra="bench")
    for part in parts:
        importlib.import_module(f"benchmarks.{part}").report()


def time_resolve(file: Path) -> None:
    workspace.enter_if_needed(window=False, extra="bench")
    from benchmarks.resolve import time_file

    try:
        print(time_file(file))
    except (OSError, ValueError) as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
