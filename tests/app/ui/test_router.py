"""These tests check, in the real window, that Back returns to the same place, and what a refusal does."""

import pytest
from PySide6.QtWidgets import QApplication

from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.store import Store
from chromafall_app.ui import routes
from chromafall_app.ui.widgets.menu import Scroller
from helpers import kept_game

REFUSAL = "The saved game cannot be resumed: the game is open in another window."


def open_by_button(player, name, showing):
    player.click(name)
    player.qtbot.waitUntil(lambda: player.showing == showing)


def go_back(player):
    player.tap("Escape")
    player.qtbot.wait(5)  # a screen scrolls once it has been laid out


def chosen_replay(player):
    return player.screen.listing.entry(player.screen.list.currentIndex().row()).path


@pytest.fixture
def long_library(launch):
    """Return a player who is in the library, with more replays than the window has room for."""
    store = Store()
    for seed in range(16):
        kept_game("duo", seed, store=store)
    kept_game("chroma", store=store)
    player = launch()
    player.resize(1000, 600)
    open_by_button(player, "Replays", "LibraryScreen")
    return player


@pytest.fixture
def game_in_another_window():
    writer = Store().resume(kept_game(finish=False).path)
    yield writer.path
    writer.close()


def test_back_from_a_replay_keeps_the_librarys_filter_and_selection(long_library):
    player = long_library
    player.pick("Game: All games", "Tetcolor Duo")
    player.pick("Order: Newest", "Top score")
    player.screen.search.setText("duo")
    player.screen.list.setFocus()
    player.tap("Down Down Down")
    listed, chosen = list(player.screen.listing.names), chosen_replay(player)
    assert player.screen.list.currentIndex().row() == 3
    open_by_button(player, "Watch", "AnalysisScreen")
    go_back(player)
    assert player.showing == "LibraryScreen"
    assert player.screen.search.text() == "duo"
    assert player.screen.listing.names == listed
    assert chosen_replay(player) == chosen


def test_back_from_a_replay_scrolls_the_library_to_it(long_library):
    player = long_library
    player.tap("End")
    open_by_button(player, "Watch", "AnalysisScreen")
    go_back(player)
    replays = player.screen.list
    assert replays.verticalScrollBar().value() > 0
    assert replays.viewport().rect().contains(replays.visualRect(replays.currentIndex()).center())


def test_the_library_keeps_its_filter_until_the_next_visit(player):
    open_by_button(player, "Replays", "LibraryScreen")
    player.screen.search.setText("duo")
    go_back(player)
    open_by_button(player, "Replays", "LibraryScreen")
    assert player.screen.search.text() == "duo"


def test_back_from_the_editor_keeps_the_move_of_the_analysis(player):
    player.analyse(PlayedGame.read(kept_game().path))
    player.tap("Right Right Right E")
    go_back(player)
    player.qtbot.waitUntil(lambda: "Move 4 of 16" in player.texts())


def test_back_goes_through_every_screen_that_was_opened(launch):
    kept_game()
    player = launch()
    open_by_button(player, "Replays", "LibraryScreen")
    open_by_button(player, "Review", "AnalysisScreen")
    player.qtbot.waitUntil(lambda: player.screen.reviewer.listed)
    player.tap("E")
    for showing in "AnalysisScreen", "LibraryScreen", "HomeScreen", "HomeScreen":
        go_back(player)
        assert player.showing == showing


def test_back_does_not_go_through_the_sections_of_the_settings(player):
    open_by_button(player, "Settings", "SettingsScreen")
    player.click("Display")
    player.click("Sound")
    go_back(player)
    assert player.showing == "HomeScreen"


def test_the_settings_keep_their_section_and_scroll_until_the_next_visit(player):
    player.resize(1000, 600)
    open_by_button(player, "Settings", "SettingsScreen")
    player.click("Controls")
    player.qtbot.wait(5)
    player.screen.findChild(Scroller).verticalScrollBar().setValue(60)
    go_back(player)
    open_by_button(player, "Settings", "SettingsScreen")
    player.qtbot.wait(5)
    assert player.button("Controls").isChecked()
    assert player.screen.findChild(Scroller).verticalScrollBar().value() == 60


def test_back_from_the_palette_editor_returns_to_the_themes(player):
    open_by_button(player, "Settings", "SettingsScreen")
    open_by_button(player, "Edit this palette", "PaletteEditorScreen")
    go_back(player)
    assert player.showing == "SettingsScreen"
    assert player.button("Theme").isChecked()


def test_back_from_the_settings_returns_to_the_paused_game(player):
    player.start()
    player.tap("Space Left P")
    digest = player.screen.session.digest()
    open_by_button(player, "Settings", "SettingsScreen")
    go_back(player)
    assert player.showing == "Pause"
    assert player.screen.session.digest() == digest


def test_a_screen_that_is_laid_out_anew_keeps_its_place_and_its_way_back(player):
    player.go(routes.About(), routes.Progress())
    player.pick("Game: Tetcolor", "Chroma Drop")
    wide = player.screen
    player.resize(400, 700)
    assert player.screen is not wide
    assert player.screen.games.value == "chroma"
    go_back(player)
    assert player.showing == "AboutScreen"


def test_home_has_the_focus_on_the_game_that_was_just_played(player):
    player.start("chroma")
    player.tap("Space P")
    open_by_button(player, "Save for later", "HomeScreen")
    assert QApplication.focusWidget() is player.screen.cards["chroma"].play


def test_a_game_that_cannot_be_resumed_leaves_the_player_at_home_with_the_reason(
    game_in_another_window, player
):
    player.click("Resume")
    assert player.showing == "HomeScreen"
    assert player.screen.notice.text() == REFUSAL


def test_home_gives_a_reason_only_once(game_in_another_window, player):
    player.go(routes.Resume(game_in_another_window))
    assert REFUSAL in player.texts()
    open_by_button(player, "About", "AboutScreen")
    go_back(player)
    assert REFUSAL not in player.texts()


def test_a_replay_that_cannot_be_watched_leaves_the_player_in_the_library_with_the_reason(launch):
    path = kept_game().path
    player = launch()
    open_by_button(player, "Replays", "LibraryScreen")
    path.write_text("junk")
    player.click("Watch")
    player.qtbot.waitUntil(lambda: "cannot be opened" in player.screen.notice.text())
    assert player.showing == "LibraryScreen"
    assert chosen_replay(player) == path


def test_back_from_a_replay_keeps_the_librarys_scroll(long_library):
    player = long_library
    player.tap("End Up Up Up")
    scrolled = player.screen.list.verticalScrollBar().value()
    assert scrolled > 0
    open_by_button(player, "Watch", "AnalysisScreen")
    go_back(player)
    assert player.screen.list.verticalScrollBar().value() == scrolled


@pytest.mark.parametrize("name", ["Replays", "Modes of Drop"])
def test_back_keeps_homes_focus(player, name):
    player.button(name).setFocus()
    player.tap("Return")
    assert player.showing != "HomeScreen"
    go_back(player)
    assert QApplication.focusWidget() is player.button(name)
