"""The examples run as a reader would run them."""

import re
import subprocess
import sys

import pytest

from helpers import HERE


def run(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=HERE.parent, text=True)


def test_the_hand_written_bot_lasts_and_scores():
    points = re.search(r"(\d+) points in 100 moves", run("examples/tidy_bot.py"))
    assert int(points[1]) > 300


@pytest.mark.parametrize("game", ["chroma", "drop"])
def test_the_hand_written_bot_plays_other_games_from_the_command_line(game):
    bot = "examples/tidy_bot.py:choose"
    assert "moves 8," in run(
        "-m", "chromafall_app", "simulate", game, "--bot", bot, "--moves", "8", "--seed", "1"
    )


def test_the_learner_beats_easy_after_a_few_rounds():
    pytest.importorskip("gymnasium")
    ours, easy = re.search(r"mean score (\d+), beside easy's (\d+)", run("examples/learn.py", "4")).groups()
    assert int(ours) > 1.2 * int(easy)
