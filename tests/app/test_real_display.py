"""These tests run the program as a process on a virtual X screen, for what cannot be shown from inside."""

import contextlib
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time

import pytest

from chromafall import BadReplay
from chromafall.log import Command
from chromafall.replay.reader import read_file
from chromafall.replay.verify import play_through
from chromafall_app.storage.store import Store
from helpers import HERE, kept_game

HAS_TOOLS = all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"]))
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (HAS_TOOLS or os.environ.get("CI")),
    reason="needs Xvfb, xdotool and setxkbmap",
)
Z, P = "52", "33"  # by their places on the keyboard


class Desktop:
    """A desktop starts the game on one X display, presses keys in it, and reads the replay that it writes."""

    def __init__(self, display, home):
        self.env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self.home = home
        self.game = None

    def run(self, *command):
        subprocess.run(command, env=self.env, check=True, timeout=30, capture_output=True)

    def play(self, *options):
        self.start("play", "tetcolor", "--seed", "7", *options)

    def kill(self):
        self.game.kill()
        assert b"Traceback" not in self.game.communicate()[1]

    def start(self, *arguments):
        command = [sys.executable, "-m", "chromafall_app", *arguments]
        self.game = subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE)
        self.focus()

    def focus(self):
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
            errors = b""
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
    result = desktop.press_until(f"{P} Down Down Return", lambda replay: replay.result).result
    assert result["ending"] == "stopped"


@pytest.mark.parametrize(
    ("layout", "typed", "place"), [("fr", "^", "["), ("us -variant dvorak", "Z", "/"), ("ru", "[", "[")]
)
def test_release_1s_key_is_migrated_by_a_real_layout_and_outlasts_it(desktop, layout, typed, place):
    settings = desktop.home / "settings.json"
    desktop.home.mkdir()
    settings.write_text(json.dumps({"keys": {"tetcolor": {"turn_left": [typed]}}}))
    desktop.run("setxkbmap", *layout.split())
    desktop.play("--style", "relax", "--speed", "untimed")
    desktop.run("setxkbmap", "gr")
    code = {"[": 34, "/": 61}[place]
    desktop.press_until(f"Shift_L+{code} space", lambda replay: "turn_left" in actions(replay))
    assert json.loads(settings.read_text())["keys"]["tetcolor"] == {"turn_left": [place]}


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
    score = replay.entries[-1][1].score
    assert score > 0
    assert Store().records.best("tetcolor", replay.header.options) >= score


def test_a_process_killed_at_random_moments_resumes_whole(desktop):
    rng, moves = random.Random(1), 0
    desktop.start("play", "duo", "--style", "relax", "--speed", "untimed", "--practice")
    for _ in range(3):
        desktop.press_until(
            "Left space", lambda replay, moves=moves: actions(replay).count("hard_drop") > moves
        )
        keys = [
            "xdotool",
            "key",
            "--delay",
            "7",
            *rng.choices(["Left", "Right", "Right", "Up", "space", "u"], k=30),
        ]
        with subprocess.Popen(keys, env=desktop.env):
            time.sleep(rng.uniform(0, 0.1))
            desktop.kill()
        before = desktop.replay()
        moves = actions(before).count("hard_drop")
        desktop.start()
        desktop.run("xdotool", "key", "Down", "Right", "Return")
        after = desktop.press_until(
            "Left space", lambda replay, moves=moves: actions(replay).count("hard_drop") > moves
        )
        assert after.data.startswith(before.data)
        play_through(after)
    assert len(list(desktop.home.glob("replays/*"))) == 1


def test_two_copies_at_once_keep_both_games(desktop):
    desktop.play("--style", "relax", "--speed", "untimed")
    desktop.press_until("space", actions)
    store = Store()
    [theirs] = store.records.saved()
    with pytest.raises(BadReplay, match="another window"):
        Store().resume(theirs.path)
    desktop.press_until("space", lambda replay: len(actions(replay)) > 1)
    kept_game("duo", store=store, finish=False)
    store.library.mark(theirs.path, favourite=True)
    desktop.run("xdotool", "key", "space", "ctrl+q")
    assert desktop.game.wait(20) == 0
    assert {run.summary.game for run in Store().records.saved()} == {"tetcolor", "duo"}


def test_with_no_voice_to_reach_a_screen_reader_gets_qts_announcements(desktop, tmp_path):
    needs = "command -v dbus-run-session && /usr/bin/python3 -c 'import pyatspi'"
    if (
        not os.environ.get("CI")
        and subprocess.run(needs, shell=True, capture_output=True, check=False).returncode
    ):
        pytest.skip("needs dbus, at-spi2-core and python3-pyatspi")
    heard = tmp_path / "heard"
    # One private bus for both. It ends when the game does.
    script = """
        /usr/bin/python3 "$1" > "$2" & listener=$!
        until [ -s "$2" ] || ! kill -0 $listener; do sleep 0.1; done
        "$3" -m chromafall_app play chroma --clock untimed --seed 7
        kill $listener
    """
    env = desktop.env | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "XDG_RUNTIME_DIR": str(tmp_path)}
    command = [
        "dbus-run-session",
        "--",
        "sh",
        "-c",
        script,
        "sh",
        HERE / "listener.py",
        heard,
        sys.executable,
    ]
    with subprocess.Popen(command, env=env, start_new_session=True, stdout=subprocess.DEVNULL) as session:
        try:
            desktop.focus()
            for _ in range(100):
                if "Piece" in heard.read_text():
                    break
                desktop.run("xdotool", "key", "F1", "sleep", "0.1")
            result = desktop.press_until("space", lambda replay: replay.result).result
            desktop.run("xdotool", "sleep", "0.5", "key", "ctrl+q")
            session.wait(20)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(session.pid, signal.SIGKILL)
    lines = heard.read_text().splitlines()
    assert sum("Column" in line for line in lines) >= result["moves"] // 2
    assert any("Ends the run" in line for line in lines)
    assert any(f"Game over. {result['score']} points. Grade D" in line for line in lines)
