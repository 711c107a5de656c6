"""A second start on the same data folder hands its request to the first window."""

import subprocess
import sys

import pytest

from chromafall import Game
from chromafall_app.shell import one_window
from chromafall_app.shell.handover import Handover
from chromafall_app.shell.one_window import OneWindow


@pytest.fixture
def first(player):
    first = OneWindow()
    assert not first.hand_over(Handover())
    first.handed.connect(player.window.take_handover)
    first.listen()
    yield first
    first.close()


def start_again(player, *arguments, folder=None):
    with subprocess.Popen([sys.executable, "-m", "chromafall_app", *arguments], cwd=folder) as second:
        try:
            player.qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
        finally:
            second.kill()
    return second.returncode


def test_a_second_start_hands_over_its_file(first, player, tmp_path):
    game = Game("duo", seed=1)
    game.autoplay("easy", 5)
    game.save(tmp_path / "김 1.chromafall")
    assert start_again(player, "open", "김 1.chromafall", folder=tmp_path) == 0
    player.qtbot.waitUntil(lambda: player.showing == "AnalysisScreen")


def test_a_second_start_hands_over_its_game_and_brings_the_window_back(first, player):
    player.window.showMinimized()
    assert start_again(player, "play", "duo", "--seed", "5", "--style", "crazy") == 0
    assert player.screen.session.seed == 5
    assert player.screen.session.options["style"] == "crazy"
    assert not player.window.isMinimized()


def test_another_data_folder_has_its_own_window(first, monkeypatch, tmp_path):
    monkeypatch.setenv("CHROMAFALL_HOME", str(tmp_path / "other"))
    other = OneWindow()
    assert not other.hand_over(Handover())
    other.close()


def test_a_start_opens_its_own_window_if_the_first_does_not_answer(first, monkeypatch):
    monkeypatch.setattr(one_window, "PATIENCE", 20)
    assert not OneWindow().hand_over(Handover())  # the first cannot answer while this thread waits
