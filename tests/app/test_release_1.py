"""These tests check that files stored by release 1, and programs written against it, work as they did."""

import datetime
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from chromafall import Game, review
from chromafall.games import GAMES, SPECS
from chromafall_app.cli import main
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.index_rows import options_key
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.progress import solves
from chromafall_app.storage.replay_filter import ReplayFilter, ReplayKind
from chromafall_app.ui import routes
from chromafall_app.ui.look import look
from helpers import HERE

RELEASE = HERE / "releases/1"
VERIFIED = [json.loads(line) for line in (RELEASE / "verified.jsonl").read_text("utf-8").splitlines()]
PRINTED = dict(map(json.loads, (RELEASE / "output.jsonl").read_text("utf-8").splitlines()))
TITLED = "replays/2026-12-25-155141-tetcolor-7c38a5.chromafall"
TETCOLOR = {"edition": "arcade", "style": "normal"}
SPRINT = {"mode": "sprint", "players": 2, "team": "coop"} | dict.fromkeys(
    ["clusters", "bumpers", "even-surges"], "off"
)


def without_added_keys(now, then):
    """A later release may add keys to any object, so only those that release 1 gave are compared."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_added_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_added_keys, now, then))
    return now


def card_words(printed):
    """A text card has since gained an accuracy and shows another moment, so its other words are compared."""
    if isinstance(printed, list):
        return list(map(card_words, printed))
    if isinstance(printed, dict):
        return {key: card_words(value) for key, value in printed.items()}
    return re.sub(r" · Accuracy \d+", "", printed).splitlines()[:2] if isinstance(printed, str) else printed


def short_name(verified):
    return Path(verified["file"]).stem.rpartition("-")[2]


@pytest.fixture
def folder(home):
    return shutil.copytree(RELEASE / "home", home)


@pytest.fixture(params=["with its index", "without its index"])
def store(request, folder, launch):
    if request.param == "without its index":
        (folder / "index.sqlite").unlink()
    return launch().window.store


@pytest.fixture
def player(folder, launch):
    return launch()


def test_a_program_prints_what_it_did(tmp_path):
    command = [sys.executable, RELEASE / "program.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    printed = dict(map(json.loads, done.stdout.splitlines()))
    assert list(printed) == list(PRINTED)
    for name, then in PRINTED.items():
        if name.startswith("card"):
            printed[name], then = card_words(printed[name]), card_words(then)
        assert without_added_keys(printed[name], then) == then, name


@pytest.mark.parametrize(
    ("call", "seed"),
    [
        ("play duo --edition classic --style relax --speed untimed --seed 5 --practice", 5),
        ("play drop --mode sprint --players 2 --team coop --clusters --seed 6", 6),
        (f"open {RELEASE / 'card.png'}", 249),
    ],
    ids=["practice", "sprint", "card"],
)
def test_the_commands_that_open_the_window_show_their_game(call, seed, folder, qapp, monkeypatch):
    monkeypatch.setattr(QApplication, "exec", lambda application: 0)
    for hook in "sys.excepthook", "threading.excepthook", "signal.signal":
        monkeypatch.setattr(hook, lambda *given: None)
    before = set(QApplication.topLevelWidgets())
    opens_a_file = call.startswith("open")
    arguments = call.split(" ", 1) if opens_a_file else call.split()  # a path may have spaces
    assert main(arguments) == 0
    [window] = [each for each in set(QApplication.topLevelWidgets()) - before if isinstance(each, MainWindow)]
    shown = window.current.game if opens_a_file else window.current
    window.close()
    window.deleteLater()
    look.text = 1.0
    assert shown.session.seed == seed


@pytest.mark.parametrize("then", VERIFIED, ids=short_name)
def test_every_replay_and_the_card_verify_to_the_same_figures(then, monkeypatch, capsys):
    monkeypatch.chdir(RELEASE)
    assert main(["verify", then["file"], "--json"]) == 0
    assert without_added_keys(json.loads(capsys.readouterr().out), then) == then


def test_every_stored_replay_has_its_figures():
    assert {RELEASE / each["file"] for each in VERIFIED} >= set(RELEASE.glob("home/replays/*.chromafall"))


@pytest.mark.parametrize("then", [each for each in VERIFIED if not each["finished"]], ids=short_name)
def test_a_saved_game_resumes_and_goes_on_in_its_file(player, folder, then):
    path = folder.joinpath(*Path(then["file"]).parts[1:])
    before = path.read_bytes()
    player.go(routes.Resume(path))
    assert player.match.board.rows() == then["board"]
    player.await_play()
    player.wait(400)
    player.tap("Space")
    player.window.close()
    assert path.read_bytes().startswith(before)
    assert Game.load(path).moves == then["moves"] + 1


def test_nothing_is_reported_as_wrong(player):
    assert player.showing == "HomeScreen"
    assert player.screen.notice.text() == ""


def test_the_settings_are_kept_through_a_save(folder, launch):
    player = launch(offer=True)  # which leaves the offers as they were stored
    then = json.loads((RELEASE / "home/settings.json").read_text("utf-8"))
    del then["window"]
    player.window.close()
    assert without_added_keys(json.loads((folder / "settings.json").read_text("utf-8")), then) == then


def test_the_display_settings_are_in_force(player):
    assert look.text == 1.25
    assert look.grid == "lines"
    assert look.theme.patterns


def test_the_players_own_theme_is_in_force(player):
    assert look.theme.name == "Evening 저녁"
    assert look.theme.colours == ("#D1495B", "#365CA9", "#FFFF01", "#C679DF", "#80E8B6", "#D57F0E")
    assert look.theme.ground == "#101820"


def test_the_rebound_keys_play_and_the_old_ones_do_not(player):
    player.start("tetcolor")
    player.tap("Left Right Up Down A D W Q S")
    assert player.actions() == ["left", "right", "turn_right", "turn_left", "soft_drop"]


def test_the_repeat_settings_are_in_force(player):
    player.start("duo")
    player.down("Right")
    player.wait(150)
    assert [command.time for command in player.screen.session.commands()] == [0, 120, 140]


def test_the_seats_keep_their_names(player):
    player.start("drop", players=3)
    assert {"Žofie 김", "Guest", "Medium bot 3"} <= set(player.texts())


def test_every_replay_is_listed_as_the_players_own(store):
    assert len(store.library.listing(ReplayFilter(only=ReplayKind.OWN))) == 13


def test_the_title_and_the_favourite_mark_are_kept(store, folder):
    [listed] = store.library.listing(ReplayFilter(only=ReplayKind.FAVOURITES))
    entry = store.library.entry(listed.name)
    assert entry.path == folder / TITLED
    assert entry.title == "My best <b>so far</b> · 최고"


def test_the_records_are_kept(store):
    assert store.records.best("tetcolor", TETCOLOR) == 120
    assert store.records.best("tetcolor", TETCOLOR | {"style": "crazy"}) == 68
    assert store.records.best("duo", {"edition": "arcade", "style": "crazy"}) == 344
    assert store.records.best("duo", {"edition": "classic", "style": "relax", "speed": 7}) == 341
    assert store.records.best("chroma", {"clock": "untimed"}) == 340
    assert store.records.best("drop", SPRINT) == 28_650


def test_practice_is_still_no_record(store):
    assert store.records.best("tetcolor", {"edition": "classic", "style": "relax", "speed": "untimed"}) == 0


def test_the_daily_still_counts(store):
    assert store.records.daily_attempts("chroma", {"clock": "timed"}) == [(datetime.date(2026, 12, 25), 274)]


def test_the_puzzles_keep_their_stars_with_hints_or_without(store):
    assert {number: each.stars for number, each in solves(store.records, "drop").items()} == {2: 3, 7: 3}


def test_the_review_is_made_again_by_todays_judge(player, folder, store):
    game = PlayedGame.read(folder / TITLED)
    assert store.reviews.accuracy(game.session.digest(), 0) is None
    player.go(routes.Library(), routes.Analysis(game))
    player.qtbot.waitUntil(lambda: player.screen.reviewer.done)
    assert "Move 1 of 41" in player.texts()
    assert store.reviews.accuracy(game.session.digest(), 0) == player.screen.reviewer.accuracy.overall


def test_the_statistics_make_an_old_review_again_rather_than_chart_it(player, folder, store):
    session = PlayedGame.read(folder / TITLED).session
    player.go(routes.Progress(session.spec.id))
    player.screen.option_sets.pick(f"{options_key(session.spec, session.options)} False")
    player.qtbot.waitUntil(lambda: store.reviews.accuracy(session.digest(), 0) is not None)
    verdicts = review.judge_all(session.spec, review.decisions(session, 0))
    assert store.reviews.accuracy(session.digest(), 0) == review.accuracy(verdicts).overall


@pytest.mark.parametrize("keep_index", [True, False])
def test_records_are_kept_when_a_game_gains_an_option(folder, launch, add_race, keep_index):
    if not keep_index:
        (folder / "index.sqlite").unlink()
    add_race()
    records = launch().window.store.records
    assert records.best("tetcolor", TETCOLOR | {"racing": "no"}) == 120
    assert records.best("tetcolor", TETCOLOR | {"racing": "yes"}) == 0
    assert {game.summary.options["racing"] for game in records.finished("tetcolor")} == {"no"}


def test_new_rules_start_their_own_records_and_keep_the_old_games(folder, launch, monkeypatch):
    second = replace(GAMES["tetcolor"], rules=2)
    monkeypatch.setitem(SPECS, ("tetcolor", 2), second)
    monkeypatch.setitem(GAMES, "tetcolor", second)
    records = launch().window.store.records
    assert records.best("tetcolor", TETCOLOR) == 0
    assert 120 in [game.summary.score for game in records.finished("tetcolor")]
