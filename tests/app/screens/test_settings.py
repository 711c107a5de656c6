"""These tests change settings on their screen, and check that they apply and are kept."""

from chromafall_app.gameview.panels import KeyCap
from chromafall_app.screens.settings.screen import SECTIONS
from chromafall_app.storage.settings import Settings
from chromafall_app.ui.look import look


def test_settings_apply_at_once_are_kept_and_reset_by_section(launch):
    player = launch()
    player.click("Settings")
    player.tap("Right Down Down Right Right Down Down Right Down Return")
    assert look.theme.glyph_size == 1.1
    assert look.grid == "lines"
    assert look.theme.patterns
    player.open_settings("pace")
    player.tap("Down Left")
    player.window.close()
    player = launch()
    assert look.theme.glyph_size == 1.1
    assert player.window.store.settings.pace == 95
    player.open_settings("display")
    player.click("Reset Display")
    assert look.theme.glyph_size == 1
    assert look.grid == "dots"
    assert player.window.store.settings.pace == 95


def test_every_setting_is_on_the_page():
    unlisted = set(Settings.__struct_fields__) - {field for fields in SECTIONS.values() for field in fields}
    assert unlisted == {
        "version",
        "keys_are_places",
        "lessons_offered",
        "judge_marks",  # which the analysis board switches
        "last_game",
        "options",
        "seats",
        "window",
    }


def test_rebinding_shows_clashes_and_the_hints_follow(player):
    player.start()
    player.tap("Space P")
    player.click("Settings")
    player.click("Controls")
    for keys in "Z", "Shift":
        player.button("Hard drop: add a key").click()
        player.tap(keys)
    assert "Clash: Z is also Turn left" in player.texts()
    for key in "Z", "Space", "Pad ↑":
        player.button(f"Hard drop: remove {key}").click()
    assert not any("Clash" in text for text in player.texts())
    player.tap("Escape")
    assert player.showing == "Pause"
    player.tap("Escape")
    player.await_play()
    player.tap("Space Shift")
    assert player.actions() == ["hard_drop"] * 2
    assert "Shift" in [cap.accessibleName() for cap in player.screen.findChildren(KeyCap)]


def test_the_test_board_repeats_as_set(player):
    player.open_settings("controls")
    player.tap("Down Home" + " Right" * 6)
    test_board = player.screen.test_board
    test_board.setFocus()
    player.tap("Return")
    player.down("Left")
    player.clock[0] += 40
    test_board.game.loop.tick()
    assert [command.time for command in test_board.game.loop.session.commands()] == [0, 30]
    player.up("Left")
    player.tap("Escape Escape")
    assert player.showing == "HomeScreen"
