"""This module builds release 1 from the repository's history, to measure today's product beside it."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import workspace

COMMIT = "890d7d7"
FOLDER = workspace.ROOT / "build/release-1"

# These run under release 1. Each reads its arguments as JSON, and prints its answer as JSON.
_PLAY = """
import chromafall
name, options, seed, moves = arguments
game = chromafall.Game(name, seed=seed, **options)
game.autoplay("hard", moves)
answer = [game.score, game.over]
"""
_REVIEW = """
import time, chromafall
from chromafall import review
session = chromafall.Game.load(arguments[0])._session
start = time.perf_counter()
for seat in range(arguments[1]):
    for decision in review.decisions(session, seat):
        review.judge(session.spec, decision)
answer = time.perf_counter() - start
"""
_STEP = """
import time, chromafall
name, options, games = arguments
start, score = time.process_time(), 0
for seed, places in enumerate(games):
    game = chromafall.Game(name, seed=seed, **options)
    for place in places:
        game.play(game.placements()[place])
    score += game.score
answer = [time.process_time() - start, score]
"""


def build() -> None:
    if (FOLDER / "chromafall").exists():
        return
    workspace.say("Building release 1...")
    archive = subprocess.run(["git", "archive", COMMIT], cwd=workspace.ROOT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as source, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(source)
        arguments = ["--no-build-isolation", "--no-deps", "--target", str(FOLDER), source]
        workspace.pip(arguments, "Release 1 did not build.")


def play_hard(game: str, options: Mapping[str, object], seed: int, moves: int) -> tuple[int, bool]:
    """Return its hard bot's score, and whether the game ended. Both are kept, since they never change."""
    file = FOLDER / "scores" / "-".join([game, *map(str, (*options.values(), seed, moves))])
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps(_run(_PLAY, game, options, seed, moves)))
    score, over = json.loads(file.read_text())
    return score, over


def time_review(replay: str, seats: int) -> float:
    """Return the seconds that it takes to review a replay."""
    return float(_run(_REVIEW, replay, seats))


def time_moves(game: str, options: Mapping[str, object], games: list[list[int]]) -> tuple[float, int]:
    """Play a game for each seed from 0, by its moves' places in the list. Return the seconds and points."""
    seconds, score = _run(_STEP, game, options, games)
    return seconds, score


def _run(program: str, *arguments: object) -> Any:
    whole = f"import json, sys\narguments = json.load(sys.stdin)\n{program}\nprint(json.dumps(answer))"
    done = subprocess.run(
        [sys.executable, "-c", whole],
        input=json.dumps(arguments).encode(),
        env={**os.environ, "PYTHONPATH": str(FOLDER)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)
