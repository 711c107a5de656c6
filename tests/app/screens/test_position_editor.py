"""These tests paint positions in the editor."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from chromafall.games import GAMES
from chromafall_app.ui import routes

CTRL = Qt.KeyboardModifier.ControlModifier


def open_editor(player, game):
    player.window.store.settings.last_game = game
    player.go(routes.Library())
    player.click("Positions")
    return player.screen


@pytest.mark.parametrize("game", GAMES)
def test_a_board_and_a_piece_are_painted_by_keys_undone_and_analysed(player, game):
    screen = open_editor(player, game)
    player.tap("Space Right 2 Space Right Space Delete")
    assert screen.board.view.board.cells[:3] == bytes([1, 2, 0])
    player.tap("Z Z", CTRL)
    assert screen.board.view.board.cells[:3] == bytes([1, 2, 0])
    player.tap("Z", CTRL)
    assert screen.board.view.board.cells[:3] == bytes([1, 0, 0])
    player.click("Redo")
    player.tap("3")
    spec, options, position = screen.given
    slot = screen._editing.slots(spec.grid, options, position)[0]
    player.click(f"{slot.name}, 1: {screen._name(slot.blocks[0].code)}")
    given = screen.given
    assert screen._editing.slots(spec.grid, options, given.position)[0].blocks[0].code == 3
    player.click("Analyse")
    assert player.screen.game.session.match.board.cells[:3] == bytes([1, 2, 0])
    player.tap("Escape")
    assert player.screen.given == given


def test_one_drag_is_one_undo(player):
    screen = open_editor(player, "tetcolor")
    board = screen.board.board
    points = [(board.point(x, 0) + QPointF(9, 9)).toPoint() for x in range(4)]
    QTest.mousePress(board.viewport(), Qt.MouseButton.LeftButton, pos=points[0])
    QTest.mouseMove(board.viewport(), points[-1])
    QTest.mouseRelease(board.viewport(), Qt.MouseButton.LeftButton, pos=points[-1])
    assert screen.board.view.board.cells[:5] == bytes([1, 1, 1, 1, 0])
    player.click("Undo")
    assert not any(screen.board.view.board.cells)


def test_a_sphere_settles_and_what_the_rules_forbid_is_refused_with_the_cause(player):
    screen = open_editor(player, "drop")
    player.tap("Up Up Up Space")
    assert screen.board.view.board.column(0)[:2] == bytes([1, 0])
    player.pick("Game: Drop", "Chroma Drop")
    player.tap("4")
    screen, before = player.screen, player.screen.given
    player.click(
        next(
            each.accessibleName()
            for each in screen.findChildren(type(player.button("Eraser")))
            if each.accessibleName().startswith("In hand, 1")
        )
    )
    assert any("one primary colour" in text for text in player.texts())
    assert screen.given == before
