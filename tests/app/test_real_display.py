"""The program as a process on a virtual X screen: what cannot be shown from inside."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from chromafall import BadReplay
from chromafall.log import Command
from chromafall.replay.reader import read_file
from chromafall_app.storage.store import Store

HAS_TOOLS = all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"]))
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (HAS_TOOLS or os.environ.get("CI")),
    reason="needs Xvfb, xdotool and setxkbmap",
)
Z, P = "52", "33"  # by their places on the keyboard


class Desktop:
    def __init__(self, display, home):
        self.env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self.home = home
        self.game = None

    def run(self, *command):
        subprocess.run(command, env=self.env, check=True, timeout=30, capture_output=True)

    def play(self, *options):
        command = [sys.executable, "-m", "chromafall_app", "play", "tetcolor", "--seed", "7", *options]
        self.game = subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE)
        self.run(
            "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Chromafall$", "windowfocus", "--sync"
        )

    def press_until(self, keys, condition):
        for _ in range(200):
            self.run("xdotool", "key", *keys.split())
            time.sleep(0.1)
            if (replay := self.replay()) and condition(replay):
                return replay
        raise TimeoutError(keys)

    def replay(self):
        try:
            return next(map(read_file, self.home.glob("replays/*")), None)
        except BadReplay:
            return None  # caught between being made and being written


@pytest.fixture
def desktop(home):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}", home)
        try:
            yield desktop
        finally:
            if desktop.game:
                desktop.game.kill()
                errors = desktop.game.communicate()[1]
            server.terminate()
    assert b"Traceback" not in errors


def actions(replay):
    return [entry.action for _, entry in replay.entries if isinstance(entry, Command)]


def test_letters_work_under_a_russian_layout(desktop):
    desktop.run("setxkbmap", "ru")
    desktop.play("--style", "relax", "--speed", "untimed")
    desktop.press_until(f"{Z} space", lambda replay: "turn_left" in actions(replay))
    assert (
        desktop.press_until(f"{P} Down Down Return", lambda replay: replay.result).result["ending"]
        == "stopped"
    )


def test_a_frozen_process_pauses_and_does_not_play_the_lost_time(desktop):
    desktop.play()
    before = desktop.press_until("space", actions).entries[-1][1].time
    desktop.game.send_signal(signal.SIGSTOP)
    time.sleep(2.5)
    desktop.game.send_signal(signal.SIGCONT)
    result = desktop.press_until("Down Down Return", lambda replay: replay.result).result
    assert result["time"] - before < 2000


def test_a_record_survives_a_kill(desktop):
    desktop.play("--style", "relax", "--speed", "untimed")
    replay = desktop.press_until("space", lambda replay: getattr(replay.entries[-1][1], "score", 0))
    desktop.game.kill()
    desktop.game.wait()
    assert Store().index.best("tetcolor", replay.header.options) >= replay.entries[-1][1].score > 0
