"""These tests hand the window files to open."""

import pytest
from PySide6.QtGui import QGuiApplication

from app.palettes.samples import BINARY, SIX
from chromafall import Game
from chromafall_app.ui import routes
from helpers import HERE


def test_a_file_opens_even_if_home_is_made_anew_while_it_is_read(player):
    player.window.opener.open_files([HERE / "replays/drop-duel.chromafall"])
    player.window.router.go_home()
    player.qtbot.waitUntil(lambda: player.showing == "AnalysisScreen")


def test_a_dropped_palette_that_is_bad_says_why(player, tmp_path):
    (tmp_path / "a").write_bytes(BINARY["ase"][:-9])
    player.window.opener.open_files([tmp_path / "a"])
    assert any("a cannot be imported: the file is cut short" in text for text in player.texts())


def test_a_dropped_palette_opens_the_editor(player, tmp_path):
    (tmp_path / "a").write_bytes(BINARY["ase"])
    player.window.opener.open_files([tmp_path / "a"])
    player.pick("Red, from the file: ", SIX[4])
    assert player.screen.draft.palette.red == SIX[4]


@pytest.fixture
def replays(tmp_path):
    """Return two replays that lie outside the player's folder."""
    paths = [tmp_path / f"{seed}.chromafall" for seed in (1, 2)]
    for seed, path in enumerate(paths):
        game = Game("duo", seed=seed)
        game.autoplay("easy", 5)
        game.save(path)
    return paths


def test_replays_that_are_dropped_while_others_are_read_are_imported_too(player, replays, home):
    for path in replays:
        player.window.opener.open_files([path])
    player.qtbot.waitUntil(lambda: len(list(home.glob("replays/*"))) == 2)
    assert QGuiApplication.overrideCursor() is None


def test_replays_are_imported_after_a_change_of_screen_without_taking_the_player_away(player, replays):
    player.window.opener.open_files(replays)
    player.go(routes.Settings())
    player.qtbot.waitUntil(lambda: "Replays imported: 2." in player.texts())
    assert player.showing == "SettingsScreen"
