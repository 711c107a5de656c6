"""These tests play by what a private Speech Dispatcher logs, and by nothing else on the screen."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from chromafall.games import GAMES
from chromafall_app.audio import speech
from chromafall_app.games.lesson import Lesson
from chromafall_app.games.registry import all_parts
from chromafall_app.ui import routes
from player import play

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("speech-dispatcher") or os.environ.get("CI")),
    reason="needs speech-dispatcher",
)
OPEN = speech._open
CONFIGURATION = 'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\n'


@pytest.fixture
def listen(player, monkeypatch):
    """Return a function that presses keys, lets the game run, and returns what was newly logged."""
    folder = Path(tempfile.mkdtemp())  # a socket's path must be short
    (folder / "speechd.conf").write_text(CONFIGURATION)
    options = [
        "-s",
        "-t",
        "0",
        "-l",
        "5",
        "-C",
        folder,
        "-L",
        folder,
        "-P",
        folder / "pid",
        "-S",
        folder / "socket",
    ]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["speech-dispatcher", "-c", "unix_socket", *options], **quiet) as server:
        try:
            player.qtbot.waitUntil((folder / "socket").exists, timeout=20_000)
            monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder / 'socket'}")
            monkeypatch.setattr(speech, "_open", OPEN)
            monkeypatch.setattr(speech, "screen_reader_is_active", lambda: True)
            monkeypatch.setattr(
                speech.QAccessible, "updateAccessibility", lambda event: pytest.fail("said twice")
            )
            OPEN.cache_clear()
            with (folder / "speech-dispatcher.log").open(encoding="utf-8", errors="replace") as log:

                def listen(keys="", wait=0):
                    player.tap(keys)
                    player.wait(wait)
                    player.qtbot.wait(1)
                    return " | ".join(re.findall(r"Queueing message \|(.*)\| with", log.read()))

                yield listen
        finally:
            OPEN.cache_clear()
            server.kill()  # it sometimes hangs when it is only asked to end
    shutil.rmtree(folder)


def drop_where_it_clears(listen, said):
    """Sweep across, with each turn or sphere, drop where a clear is heard, and return what follows."""
    for key in (["Left"] * 9 + ["Right"] * 9 + ["Up"]) * 5:
        if re.search("Lines up|Clears", said):
            break
        said = listen(key) or said
    return listen("Space", 2500)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_and_a_game_are_finished_by_ear(player, listen, game):
    first, *others = Lesson(GAMES[game]).steps
    player.go(routes.Lesson(game))
    said = listen()
    assert said.startswith(f"{first.title}. ")
    assert "Row 1: " in said
    assert "Well done" in drop_where_it_clears(listen, said.rpartition("Row 1")[2])
    for step in others:  # these need thought, so their solutions stand in for it
        assert step.title in listen("Return")
        for move in step.solution:
            for action in move:
                play(player, action)
            said = listen(wait=3000)
        assert "Well done" in said
    assert "That is the whole lesson" in said

    player.start(game, **all_parts()[game].untimed_options)
    said = listen()
    for _ in range(120):
        if re.search(r"\d points", said):
            break
        assert re.search("Column|Lane", said), said
        said = listen("Space", 1200) or listen(wait=3000) or listen("F1")
    assert f"{player.match.score:,} points" in said
