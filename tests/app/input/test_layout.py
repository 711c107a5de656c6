"""These tests check that a key is its place, and is shown by the label that the layout has there."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from chromafall_app.gameview.panels import KeyCap
from chromafall_app.input.keys import key_name, stored_key, stored_name
from chromafall_app.input.layout import layout
from chromafall_app.input.places import BY_SYSTEM, PLACES
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.ui import routes
from helpers import kept_game
from layouts import AZERTY, DVORAK, RUSSIAN


def key_caps(player):
    QApplication.processEvents()
    return {cap.accessibleName() for cap in player.screen.findChildren(KeyCap) if cap.isVisible()}


@pytest.mark.parametrize("system", BY_SYSTEM)
def test_each_system_has_every_place_once(system):
    places = [
        place for place in BY_SYSTEM[system].values() if place not in (Qt.Key.Key_Shift, Qt.Key.Key_Alt)
    ]
    assert len(places) == len(set(places))
    assert set(places) == set(BY_SYSTEM["darwin"].values())


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("Z", (52, 44, 6)),
        ("[", (34, 26, 33)),
        (";", (47, 39, 41)),
        (".", (60, 52, 47)),
        ("6", (15, 7, 22)),
        ("<", (94, 86, 10)),
        ("Num 6", (85, 77, 88)),
        ("Space", (65, 57, 49)),
    ],
)
def test_places_have_the_systems_own_codes(name, codes):
    for system, code in zip(("linux", "win32", "darwin"), codes, strict=True):
        assert BY_SYSTEM[system][code] == stored_key(name)


def test_every_place_but_alt_can_be_stored():
    for place in set(PLACES.values()) - {Qt.Key.Key_Alt}:
        assert stored_key(stored_name(place)) == place


@pytest.mark.parametrize(
    ("signs", "place", "label"),
    [
        (("é", "2"), "2", "2"),
        (("ß", "?"), "-", "ß"),
        (("i", "İ"), "'", "İ"),
        (("ς", "Σ"), "W", "ς"),
        (("ั", "ํ"), "Y", "◌ั"),
        (("", ""), "Q", "Q"),
    ],
)
def test_a_label_is_what_the_key_cap_shows(signs, place, label, set_layout):
    set_layout({ord(place): signs})
    layout.refresh()
    assert key_name(ord(place)) == label


def test_signs_work_under_other_layouts_and_shift(player):
    player.window.store.settings.keys["duo"] = {"left": ["["], "right": [","], "turn_right": [";"]}
    player.start("duo")
    for place, types in (
        ("[", "ъ"),
        (",", "\u0431"),
        (";", "ж"),
        ("[", "ج"),
        (",", "ม"),
        (";", Qt.Key.Key_Dead_Acute),
    ):
        player.strike(place, types)
    for place, types in ("[", "{"), (",", "<"), (";", ":"):
        player.strike(place, types, Qt.KeyboardModifier.ShiftModifier)
    assert player.actions() == ["left", "right", "turn_right"] * 3


@pytest.mark.parametrize(("signs", "labels"), [(AZERTY, "QDZS"), (DVORAK, "AE,O"), (RUSSIAN, "ФВЦЫ")])
def test_the_left_hand_preset_keeps_its_shape_and_shows_the_layouts_letters(
    signs, labels, set_layout, launch
):
    set_layout(signs)
    player = launch()
    player.open_settings("controls")
    player.pick("Keys: Presets", "Left hand")
    assert player.button(f"Move left: remove {labels[0]}")
    player.start()
    for place, label in zip("ADWS", labels, strict=True):
        player.strike(place, label.lower())
    assert player.actions() == ["left", "right", "turn_right", "soft_drop"]
    assert key_caps(player) >= set(labels)


def test_drops_seats_show_the_layouts_letters(set_layout, launch):
    set_layout(AZERTY)
    player = launch()
    player.start("drop", players=2)
    keys = player.screen.setup.keys.values()
    assert [binding.key_name for binding in keys][:4] == ["Q", "D", "Z", "S"]


def test_the_labels_follow_a_layout_that_changes_in_play(player, set_layout, qtbot):
    player.start()
    set_layout(RUSSIAN)
    player.strike("Z", "я")
    qtbot.waitUntil(lambda: "Я" in key_caps(player))


def test_the_labels_follow_a_layout_that_changes_in_the_settings_and_in_a_lesson(player, set_layout):
    player.open_settings("controls")
    set_layout(AZERTY)
    layout.refresh()
    assert player.button("Turn left: remove W")
    player.go(routes.Lesson("tetcolor", 0))
    set_layout(DVORAK)
    layout.refresh()
    QApplication.processEvents()
    assert player.button("Show me (D)")


def test_the_analysis_boards_keys_are_places_too(player, set_layout):
    player.go(routes.Library(), routes.Analysis(PlayedGame.read(kept_game("tetcolor").path), playing=True))
    set_layout(RUSSIAN)
    layout.refresh()
    player.strike(".", "ю")
    assert not player.screen.player.playing
