"""Measure Chromafall. docs/performance.md explains each figure.

python scripts/bench.py               everything
python scripts/bench.py kernels       the kernels beside the scalar baseline
python scripts/bench.py frames        the cost of a frame
python scripts/bench.py light         the start, memory, and use of a core at rest
python scripts/bench.py replays       long replays, and a browser of 10,000
python scripts/bench.py search        the search's speed, the bots' strength and the review
python scripts/bench.py bots          how the bots do, over many seeds
python scripts/bench.py resolve FILE  the kernels on a file in the scalar baseline's format
"""

import argparse
import sys
from pathlib import Path

import workspace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "part", nargs="?", choices=["kernels", "frames", "light", "replays", "search", "bots", "resolve"]
    )
    parser.add_argument("file", nargs="?", type=Path)
    arguments = parser.parse_args()
    if (arguments.part == "resolve") != (arguments.file is not None):
        parser.error("resolve takes a file, and nothing else does")
    workspace.enter_if_needed(window=arguments.part in (None, "frames", "light", "replays"), extra="bench")

    if arguments.part == "resolve":
        from benchmarks.resolve import time_file

        try:
            print(time_file(arguments.file))
        except (OSError, ValueError) as error:
            sys.exit(f"bench: {error}")
    if arguments.part in (None, "kernels"):
        from benchmarks import kernels

        kernels.report()
    if arguments.part in (None, "frames"):
        from benchmarks import frames

        frames.report()
    if arguments.part in (None, "light"):
        from benchmarks import light

        light.report()
    if arguments.part in (None, "replays"):
        from benchmarks import replays

        replays.report()
    if arguments.part in (None, "search"):
        from benchmarks import search

        search.report()
    if arguments.part in (None, "bots"):
        from benchmarks import bots

        bots.report()


if __name__ == "__main__":
    main()
