"""These tests play Drop in the window, for its keys, mouse, seats, cues and endings."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit

from chromafall.games.drop.spheres import CORE, FIRE, ICE
from chromafall.replay.reader import read_file
from chromafall.replay.verify import play_through
from chromafall_app.games.drop import art, audit
from chromafall_app.games.drop.player_panel import PlayerPanel, Slot
from chromafall_app.storage.settings import SeatChoice
from chromafall_app.ui import routes

ODD_NAME = "Žofie 김 <b>%s {0} &"
EVEN = {"even-surges": "on"}


@pytest.fixture
def people(player):
    player.window.store.settings.seats = [SeatChoice(ODD_NAME), *[SeatChoice()] * 5]
    return player


def deal(player, *queues):
    for seat, queue in enumerate(queues):
        player.match.playfields[0].change(seat, queue=tuple(queue))
    player.screen.game_view.show_view(player.match.view())


def click_lane(player, lane):
    board = player.screen.game_view.board
    point = board.mapTo(player.window, (board.point(lane, 9) + QPointF(9, 9)).toPoint())
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)


def test_keys_alone_release_and_use_every_surge(player):
    player.start("drop", mode="training", **EVEN)
    for keys in "Right Down Space", "Up Up Return", "Up Up Up Space Left Left Space", "W W W W A Space":
        player.tap(keys)
        player.wait(3000)
    assert player.actions() == ["release 2 5", "flip", "swap 3 5", "wipe 2"]


def test_the_mouse_alone_releases_and_uses_every_surge(player):
    player.start("drop", mode="training", **EVEN)
    third = player.screen.findChildren(Slot)[2]
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=player.point(third))
    for surge, lanes in (None, [7]), ("Swap", [0, 5]), ("Wipe", [2]), ("Flip", [4]):
        if surge:
            player.click(surge)
        for lane in lanes:
            click_lane(player, lane)
        player.wait(3000)
    assert player.actions() == ["release 3 8", "swap 6 1", "wipe 3", "flip"]
    player.click("Undo")
    assert player.match.moves == 3


def test_a_release_shows_where_it_lands_and_what_it_would_clear(player):
    player.start("drop", board=["I F F . . . . ."], mode="training")
    deal(player, [FIRE, CORE])
    assert player.cues() >= {(art.ghost, 3, 0), (art.ring, 1, 0), (art.ring, 2, 0), (art.ring, 3, 0)}
    player.tap("Down Left")
    assert player.cues() >= {(art.sign, 2, 0), (art.ghost, 3, 0), (art.ghost, 2, 0)}


def test_an_overflow_asks_first_and_a_double_press_is_no_answer(player):
    player.start("drop", board=[". . . H . . . ."] * 12, mode="training")
    player.tap("Space Space")
    player.wait(400)
    player.tap("Left Right Space")
    assert player.actions() == []
    player.wait(400)
    player.tap("P P Space")
    assert player.actions() == []
    player.wait(400)
    player.tap("Space")
    assert player.match.ending == "overflow"
    player.wait(2000)
    assert player.showing == "GameOver"


def test_two_share_the_keyboard_a_third_has_the_mouse_and_a_chain_swallows_nothing(people):
    people.start("drop", board=["F F . . . . . ."], mode="sprint", players=3)
    deal(people, [FIRE], [ICE], [ICE])
    people.down("D")
    people.down("Right")
    people.wait(170)
    people.up("D")
    people.up("Right")
    people.tap("A Space Return")
    click_lane(people, 7)
    assert [command[1:] for command in people.screen.session.commands()] == [
        (0, "release 1 3"),
        (1, "release 1 6"),
        (2, "release 1 8"),
    ]
    people.wait(300)
    assert people.screen.game_view.board._shown == people.match.board.cells
    assert people.match.points(0) == 300


def test_bots_take_their_seats_at_a_human_pace_and_are_replayed_as_recorded(player, home):
    player.start("drop", mode="sprint", players=3)
    player.wait(6000)
    assert [command[:2] for command in player.screen.session.commands()] == [
        (1666, 1),
        (2500, 2),
        (4166, 1),
        (5000, 2),
    ]
    assert {"2:54", "Floor rises in 3 s"} <= set(player.texts())
    assert (art.rising, 0, 0) in player.cues()
    digest = player.screen.session.digest()
    player.window.router.go_home()
    [file] = (home / "replays").iterdir()
    assert play_through(read_file(file)).digest() == digest
    assert player.window.store.records.best("drop", play_through(read_file(file)).options) == 0


def test_the_sand_timer_takes_what_the_cursor_shows(people):
    people.start("drop", board=["H H H . H H H H"], timer="on")
    deal(people, [FIRE, ICE], [FIRE, ICE])
    people.tap("Down")
    people.wait(30_000)
    assert people.match.board.rows() == ["H H H I H H H H"]


def test_a_name_is_typed_kept_and_shown_as_text_to_the_end(launch, monkeypatch, home):
    monkeypatch.setattr(audit, "LINE_TIME", 1)
    player = launch()
    player.go(routes.Options("drop"))
    player.screen.findChild(QLineEdit).insert(ODD_NAME)
    player.pick("Seat 2: Easy bot", "Person")
    player.window.close()
    player = launch()
    player.start("drop")
    assert {ODD_NAME, "Player 2"} <= set(player.texts())
    assert {label.textFormat() for label in player.screen.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    player.match.playfields[0].change(0, points=5000)
    player.tap("P Down Down Return")
    assert f"{ODD_NAME} wins" not in player.texts()
    player.qtbot.waitUntil(lambda: f"{ODD_NAME} wins" in player.texts())


@pytest.mark.parametrize("size", [(1024, 640), (800, 600), (400, 700)])
def test_six_player_panels_are_all_in_sight(people, size):
    people.resize(*size)
    people.start("drop", players=6, timer="on")
    people.qtbot.wait(20)
    game_view = people.screen.game_view
    panels = game_view.panels.hud.player_panels
    shown = [game_view.well, *(QRect(panel.mapTo(game_view, QPoint()), panel.size()) for panel in panels)]
    assert all(panel.isVisible() for panel in panels)
    assert all(game_view.rect().contains(box) for box in shown)
    assert not any(one.intersects(other) for i, one in enumerate(shown) for other in shown[:i])
    full_size = [panel for panel in panels if isinstance(panel, PlayerPanel)]
    assert min(min(slot.size().toTuple()) for panel in full_size for slot in panel.slots) >= 44


def test_hints_solve_a_puzzle_and_its_stars_are_kept(launch, no_game_over_guard):
    player = launch()
    player.start("drop", mode="puzzle", puzzle=7)
    player.tap("H")
    while player.showing == "PlayScreen":
        player.qtbot.waitUntil(lambda: player.screen.cursors.advice.placement is not None)
        player.tap("Space H")  # asked for during the chain
        player.wait(6000)
    assert "4 releases, for a target of 4" in player.texts()
    player.qtbot.wait(5)
    player.tap("Return")
    assert player.screen.session.options["puzzle"] == 8
    player.window.close()
    player = launch()
    assert "1 of 40 solved" in player.texts()
    player.click("Modes of Drop")
    player.click("Puzzle")
    player.button("Puzzle 7: Trading Places, 3 of 3 stars, with hints").click()
    assert player.screen.session.options["puzzle"] == 7


def test_undo_takes_back_even_the_end_and_the_file_follows(player, no_game_over_guard, home):
    player.start("drop", board=[". . . H . . . ."] * 12, mode="training")
    player.tap("Space")
    player.wait(400)
    player.tap("Space")
    [file] = (home / "replays").iterdir()
    assert read_file(file).result["ending"] == "overflow"
    player.qtbot.wait(5)
    player.click("Undo")
    player.tap("Left Space")
    player.wait(2000)
    assert read_file(file).result is None
    assert play_through(read_file(file)).commands() == player.screen.session.commands()
    player.tap("Z", Qt.KeyboardModifier.ControlModifier)
    assert player.match.moves == 0
    player.tap("Y")
    assert player.match.moves == 1


def test_there_is_no_undo_or_restart_key_in_a_duel(people):
    people.start("drop")
    people.tap("Space U R H")
    people.tap("Z", Qt.KeyboardModifier.ControlModifier)
    assert people.match.moves == 1


def test_a_device_that_belongs_to_nobody_does_nothing(people):
    people.start("drop", mode="sprint", players=2)
    click_lane(people, 7)
    people.tap("N")
    assert people.actions() == []


def test_a_digit_chooses_the_lane(player):
    player.start("drop", mode="training")
    player.tap("8 Space")
    assert player.actions() == ["release 1 8"]


def test_a_digit_that_release_1_had_bound_keeps_its_meaning(launch, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"version": 1, "keys": {"drop": {"release 1": ["8"]}}}')
    player = launch()
    player.start("drop", mode="training")
    player.tap("2 8")
    assert player.actions() == ["release 1 2"]


@pytest.mark.parametrize(("after", "releases"), [(100, []), (800, [(1000, 0, "release 1 6")])])
def test_a_release_just_before_a_sprints_next_sphere_is_made_where_it_was_aimed(people, after, releases):
    people.start("drop", mode="sprint", players=1)
    people.tap("Space")
    people.wait(after)
    people.tap("6 Space Left")
    people.wait(1500)
    assert [command[:] for command in people.screen.session.commands()[1:]] == releases
