"""A bot in somebody's file plays from the command line and in the window, and its failures lose nothing."""

import json
import time

import pytest

from chromafall import Game, file_bot
from chromafall.bots import FILE_BOTS
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall_app.cli import main
from chromafall_app.cli.own_bots import load_bot
from chromafall_app.shell.handover import Handover
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes

BOT = """
import os, time
def choose(view):
    print("thinking")
    if view.moves == 3:
        {}
    return view.placements()[view.moves * 5 % len(view.placements())]
"""


@pytest.fixture
def write_bot(tmp_path):
    def write(third_move="pass"):
        (tmp_path / "my bot.py").write_text(BOT.format(third_move))
        return f"{tmp_path / 'my bot.py'}:choose"

    yield write
    while FILE_BOTS:
        FILE_BOTS.popitem()[1]._process.kill()


def test_a_files_bot_plays_as_it_would_from_python(write_bot, tmp_path, capfd):
    out = tmp_path / "game.chromafall"
    assert main(["simulate", "drop", "--bot", write_bot(), "--seed", "3", "--json", "--out", str(out)]) == 0
    assert "thinking" not in capfd.readouterr().out
    game = Game("drop", seed=3)
    game.autoplay(lambda view: view.placements()[view.moves * 5 % len(view.placements())])
    assert Game.load(out).digest() == game.digest()
    assert '"my bot.py:choose"' in out.read_text("utf-8")
    assert tmp_path.name not in out.read_text("utf-8")


@pytest.mark.parametrize(
    ("third_move", "cause"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero, at line 6"),
        ("time.sleep(60)", "gave no answer in 1 seconds"),
        ("return 'left'", "returned 'left', not one of view.placements()"),
        ("os._exit(3)", "ended its own process"),
    ],
)
def test_a_failing_bot_is_named_and_its_game_is_kept(
    write_bot, tmp_path, capsys, monkeypatch, third_move, cause
):
    monkeypatch.setattr(file_bot, "MOVE_TIME", 1 if "sleep" in third_move else 10)
    out = tmp_path / "game.chromafall"
    assert main(["simulate", "duo", "--bot", write_bot(third_move), "--out", str(out)]) == 1
    assert capsys.readouterr().err == f"chromafall: the bot my bot.py:choose {cause}\n"
    assert Game.load(out).moves == 3


def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(write_bot, capsys):
    for bot, cause in [
        ("nowhere.py:choose", "there is no such file"),
        (write_bot().replace(":choose", ":pick"), "is not a function of my bot.py"),
    ]:
        assert main(["simulate", "duo", "--bot", bot]) == 1
        assert cause in capsys.readouterr().err
    assert main(["simulate", "duo", "--bot", write_bot("def")]) == 1
    assert "raised SyntaxError" in capsys.readouterr().err


def test_what_a_bots_programs_print_stays_out_of_the_json(write_bot, capfd):
    bot = write_bot("os.system('echo searching')")
    assert main(["simulate", "duo", "--bot", bot, "--moves", "4", "--json"]) == 0
    out, err = capfd.readouterr()
    assert json.loads(out)["moves"] == 4
    assert "searching" in err


def test_a_bot_is_not_given_the_games_arguments(write_bot, monkeypatch):
    bot = write_bot("import argparse; argparse.ArgumentParser().parse_args()")
    monkeypatch.setattr("sys.argv", ["chromafall", "simulate", "duo"])
    assert main(["simulate", "duo", "--bot", bot, "--moves", "4"]) == 0


def play_until(player, condition):
    player.qtbot.waitUntil(lambda: player.wait(100) or bool(condition()), timeout=20_000)


@pytest.mark.parametrize("mode", ["versus", "endless"])
def test_the_window_pauses_on_a_failure_and_goes_on_with_the_mended_bot(player, write_bot, mode):
    seats = [Seat(), Seat("bot", load_bot(write_bot("1 / 0")))][mode != "versus" :]
    request = GameRequest(GAMES["duo"], {"mode": mode}, 3, seats=seats)
    assert Handover.of_game(request).needs_this_process
    player.go(routes.Play(request))
    play_until(player, lambda: player.showing == "Pause")
    assert any("ZeroDivisionError" in text for text in player.texts())
    assert Game.load(player.screen.autosave.writer.path).view(len(seats) - 1).moves == 3
    write_bot()
    player.click("Resume")
    play_until(player, lambda: player.match.playfields[-1].moves > 4)


def test_the_clock_waits_for_a_slow_bot_and_the_window_does_not(player, write_bot):
    player.go(
        routes.Play(
            GameRequest(GAMES["duo"], {}, 3, seats=[Seat("bot", load_bot(write_bot("time.sleep(9)")))])
        )
    )
    play_until(player, lambda: player.match.moves == 3)
    player.wait(2000)
    clock, start = player.match.time, time.monotonic()
    player.wait(200)
    assert player.match.time == clock
    assert time.monotonic() - start < 5


def test_a_saved_game_never_loads_the_bot_that_it_names(player, write_bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player.go(routes.Play(GameRequest(GAMES["duo"], {}, 3, seats=[Seat("bot", load_bot(write_bot()))])))
    play_until(player, lambda: player.match.moves >= 2)
    path = player.screen.autosave.writer.path
    player.go(routes.Home())
    FILE_BOTS.popitem()[1]._process.kill()
    player.go(routes.Resume(path))
    assert any("named on the command line" in text for text in player.texts())
    assert not FILE_BOTS
