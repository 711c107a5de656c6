"""These tests check that keys alone, or the mouse alone, reach every screen and control."""

import itertools
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget

from chromafall.replay.reader import read_file
from chromafall_app.games.puzzle_panel import PuzzleTile
from chromafall_app.screens.options.opponents import OpponentButton
from chromafall_app.screens.play import game_over
from helpers import kept_game
from player import GAME_LEGS, SETTINGS_LEGS, settings_tour, tour


def test_the_mouse_alone_gets_everywhere(player, no_game_over_guard, home):
    for name in "Modes of Tetcolor", "Endless", "Crazy", "Play":
        player.click(name)
    assert player.screen.session.options["style"] == "crazy"
    for name in "Resume", "Restart", "End game":
        player.await_play()
        player.click("Hard drop")
        player.click("Pause")
        player.click(name)
    assert [read_file(file).result["ending"] for file in (home / "replays").iterdir()] == ["stopped"] * 2
    player.qtbot.wait(5)
    player.click("Home")
    player.click("Quit")
    assert not player.window.isVisible()


def test_esc_always_goes_back(player, qtbot, no_game_over_guard):
    for keys, showing in (
        ("Right Return", "ModesScreen"),
        ("Return", "OptionsScreen"),
        ("Escape", "ModesScreen"),
        ("Escape", "HomeScreen"),
        ("Escape Left Return", "PlayScreen"),
    ):
        player.tap(keys)
        assert player.showing == showing
    for keys, showing in ("Escape", "Pause"), ("Escape", "PlayScreen"), ("P Down Down Return", "GameOver"):
        player.tap(keys)
        assert player.showing == showing
    qtbot.wait(game_over.GUARD_TIME + 20)
    player.tap("Escape")
    assert player.showing == "HomeScreen"


@pytest.mark.parametrize(
    "legs", [[partial(leg, game="tetcolor") for leg in GAME_LEGS], SETTINGS_LEGS], ids=["game", "settings"]
)
def test_no_key_on_any_screen_raises(player, legs, monkeypatch, no_game_over_guard):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: 0)
    keys = "A P Q X Z C R 1 F1 F11 F11 Tab Backtab Home Delete Shift Up Down Left Right Space Escape"
    modifiers = Qt.KeyboardModifier
    stops = [(leg, stop) for leg in legs for stop, _ in enumerate(leg(player), 1)]
    for leg, stop in stops:
        list(itertools.islice(leg(player), stop))  # from the start, since the keys leave the screen
        for modifier in modifiers.ShiftModifier, modifiers.AltModifier, modifiers.NoModifier:
            player.tap(keys, modifier)
        assert player.window.isVisible()
    player.tap("Q", modifiers.ControlModifier)
    assert not player.window.isVisible()


@pytest.mark.parametrize("game", ["chroma", "drop"])
def test_every_control_has_a_name_and_tab_reaches_it(player, game, no_game_over_guard):
    kept_game(game)
    for stops in tour(player, game), settings_tour(player):
        for _ in stops:
            shown = [
                each
                for each in player.top.findChildren(QWidget)
                if each.isVisible() and each.isEnabled() and not each.focusProxy()
            ]
            stops_here = {each for each in shown if each.focusPolicy() & Qt.FocusPolicy.TabFocus}
            for control in stops_here | {each for each in shown if isinstance(each, QAbstractButton)}:
                assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), control
            stops_here -= set(player.top.findChildren(PuzzleTile))  # a group, within which arrows move
            stops_here -= set(player.top.findChildren(OpponentButton))
            for _ in range(len(stops_here) + 8):  # the best moves may come meanwhile
                stops_here.discard(QApplication.focusWidget())
                player.tap("Tab")
            assert not [each.accessibleName() or each.text() for each in stops_here], player.showing


def test_every_screen_is_reached_and_left_by_keys(launch):
    kept_game()
    player = launch()

    def press(name, showing):
        for _ in range(60):
            if QApplication.focusWidget() is player.button(name):
                break
            player.tap("Tab")
        player.tap("Return")
        player.qtbot.waitUntil(lambda: player.showing == showing)

    for steps in (
        [("Modes of Drop", "ModesScreen"), ("Duel", "OptionsScreen")],
        [("Progress", "ProgressScreen")],
        [("Replays", "LibraryScreen"), ("Watch", "AnalysisScreen")],
        [("Replays", "LibraryScreen"), ("Share", "ShareDialog")],
        [("Replays", "LibraryScreen"), ("Positions", "PositionEditorScreen")],
        [("Settings", "SettingsScreen"), ("Edit this palette", "PaletteEditorScreen")],
    ):
        for step in steps:
            press(*step)
        player.tap("Escape " * len(steps))
        assert player.showing == "HomeScreen"
