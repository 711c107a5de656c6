"""These tests check the page that a new player is shown once."""

from types import SimpleNamespace

from PySide6.QtCore import Qt

from chromafall_app.screens.settings import first_page
from chromafall_app.ui.look import look


def test_the_page_comes_once_and_its_choices_stay(launch):
    player = launch(offer=True)
    for name in "Light", "125%", "Reduced motion":
        player.button(name).click()
    assert player.showing == "FirstPage"
    player.button("Start (Esc)").setFocus()
    player.tap("Return")
    assert player.showing == "HomeScreen"
    player.window.close()
    assert launch(offer=True).showing == "HomeScreen"
    assert (look.theme.name, look.text, look.reduced_motion) == ("Light", 1.25, True)


def test_one_key_skips_it(launch):
    player = launch(offer=True)
    player.tap("Escape")
    assert player.showing == "HomeScreen"
    assert look.theme.name == "Default"


def test_it_never_comes_after_a_game(launch):
    player = launch(offer=True)
    player.start()
    player.window.router.go_home()
    assert player.showing == "HomeScreen"


def test_holding_a_switch_starts_the_scan_and_chooses_nothing(launch, monkeypatch):
    monkeypatch.setattr(first_page, "HOLD_TIME", 10)
    player = launch(offer=True)
    player.down("Space")
    player.qtbot.waitUntil(lambda: player.window.scanner.step is not None)
    player.up("Space")
    assert (player.showing, player.window.store.settings.switches) == ("FirstPage", "one")


def test_it_starts_from_the_systems_preferences(launch, monkeypatch):
    access = SimpleNamespace(
        contrastPreference=lambda: SimpleNamespace(name="HighContrast"),
        motionPreference=lambda: SimpleNamespace(name="ReducedMotion"),
    )
    hints = SimpleNamespace(accessibility=lambda: access, colorScheme=lambda: Qt.ColorScheme.Light)
    monkeypatch.setattr(first_page, "QGuiApplication", SimpleNamespace(styleHints=lambda: hints))
    launch(offer=True)
    assert (look.theme.name, look.reduced_motion) == ("High contrast", True)
