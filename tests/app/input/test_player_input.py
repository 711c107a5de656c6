"""These tests check that each key reaches a live game as the right action."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication


def test_every_key_does_its_action(player):
    player.start()
    player.tap("Left Right Up Z Down Space")
    assert player.actions() == ["left", "right", "turn_right", "turn_left", "soft_drop", "hard_drop"]


def test_a_keys_effect_is_in_the_very_next_frame(player, qtbot):
    def on_screen():
        for _ in range(2):  # the scene signals its view, and the view paints
            QApplication.processEvents()
        return player.window.screen().grabWindow(player.window.winId()).toImage()

    player.start()
    qtbot.wait(50)
    before = on_screen()
    player.tap("Left")
    assert on_screen() != before
    player.tap("Right")
    player.wait(70)  # for the rest of its glide
    assert on_screen() == before


def test_keys_still_steer_after_a_click_in_the_hud(player):
    player.start()
    player.click("Move left")
    player.tap("Tab Right Space")
    assert player.actions() == ["left", "right", "hard_drop"]


@pytest.mark.parametrize("reported", [0x42F, 0, Qt.Key.Key_unknown])
def test_letters_work_by_their_place_under_a_layout_that_is_not_latin(player, reported):
    z, p = {"win32": (44, 25), "darwin": (6, 35)}.get(sys.platform, (52, 33))
    player.start()
    player.send(reported, scan=z)
    player.send(reported, scan=p)
    assert player.actions() == ["turn_left"]
    assert player.showing == "Pause"
    player.send(reported, scan=p)
    assert player.showing == "PlayScreen"


def test_shift_can_be_a_key(player):
    player.window.store.settings.keys["tetcolor"] = {"hard_drop": ["Shift"]}
    player.start()
    player.tap("Z", Qt.KeyboardModifier.ShiftModifier)
    assert player.actions() == ["hard_drop", "turn_left"]


def test_ctrl_z_does_not_turn(player):
    player.start()
    player.tap("Z", Qt.KeyboardModifier.ControlModifier)
    assert player.actions() == []
