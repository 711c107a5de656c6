"""Modes, puzzles, dailies and achievements are reached from Home, and worked out from finished games."""

import datetime

import pytest
from PySide6.QtGui import QGuiApplication

from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall.position_code import write_code
from chromafall_app.games.dailies import dailies_of
from chromafall_app.storage.progress import Solve, days_played, own_puzzles, solves
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes


def solve(player, *, hint=False):
    session = player.screen.session
    if hint:
        session.note_hint()
    for _ in range(2000):
        if player.showing == "GameOver":
            return
        if session.match.to_move():
            player.screen.loop.place(session.match.view().shortest_solution().first)
        player.wait(100)


def keep(store, request, bot="hard", moves=20):
    writer = store.begin(request)
    autoplay(writer.session, bot, moves)
    writer.session.end()
    writer.close()
    store.index.look_again()


@pytest.mark.parametrize("game", GAMES)
def test_every_mode_is_two_presses_from_its_card(player, game):
    for mode in GAMES[game].modes:
        player.go(routes.Modes(game, mode))
        player.tap("Return Return")
        assert player.screen.session.options["mode"] == mode
    player.go(routes.Modes(game, "race"))
    player.tap("Return Return")
    assert player.showing == "LiveRaceScreen"


def test_play_on_home_stays_the_published_mode(player):
    player.go(routes.Options("tetcolor", "time-attack"))
    player.click("Play")
    player.window.router.go_home()
    player.tap("Return")
    assert player.screen.session.options["mode"] == "endless"


def test_a_time_attack_and_a_starting_level_have_their_own_records(player):
    store, spec = player.window.store, GAMES["duo"]
    keep(store, GameRequest(spec, {"mode": "time-attack"}, 1), "easy")
    usual = store.options(spec)
    assert store.records.best("duo", usual | {"mode": "time-attack"}) > 0
    assert store.records.best("duo", usual | {"mode": "time-attack", "level": 5}) == 0
    assert store.records.best("duo", usual) == 0


@pytest.mark.parametrize(("game", "first"), [("tetcolor", 1), ("chroma", 1), ("drop", 31)])
def test_a_solve_with_hints_is_marked_until_one_without(player, game, first, no_game_over_guard):
    records = player.window.store.records
    player.go(routes.Options(game, "puzzle"))
    player.tap("Return")
    solve(player, hint=True)
    assert solves(records, game) == {first: Solve(3, False)}
    player.click("Play again")
    solve(player)
    assert solves(records, game) == {first: Solve(3, True)}
    player.click("Next puzzle")
    assert player.screen.session.options["puzzle"] == first + 1


def test_a_position_becomes_a_puzzle_that_is_shared_once_it_is_solved(player, no_game_over_guard):
    player.go(routes.PositionEditor())
    player.click("A puzzle")
    position = GAMES["tetcolor"].position_type(("R R . . . . .",), pieces=("R",))
    player.screen._change(position)
    QGuiApplication.clipboard().clear()
    player.click("Copy code")
    assert not QGuiApplication.clipboard().text()
    player.click("Play")
    solve(player)
    assert len(own_puzzles(player.window.store.records, "tetcolor")) == 1
    code = write_code(GAMES["tetcolor"], player.screen.session.options, player.screen.session.start.position)
    player.click("Share")
    player.click("Position")
    player.top.pages["position"].findChildren(type(player.button("Position")))[0].click()
    assert QGuiApplication.clipboard().text() == code
    player.window.opener.paste_position(code)
    assert player.showing == "PlayScreen"
    assert player.match.board.rows() == ["R R . . . . ."]


@pytest.mark.parametrize("game", ["chroma", "drop"])
def test_the_editor_turns_a_position_into_a_puzzle_and_back(player, game):
    player.window.store.settings.last_game = game
    player.go(routes.PositionEditor())
    player.click("A puzzle")
    assert player.screen.given.options["puzzle"] == "own"
    player.click("A puzzle")
    assert "puzzle" not in player.screen.given.options


def test_the_daily_puzzle_keeps_the_streak(player):
    player.click("Play Daily puzzle")
    solve(player)
    player.window.router.go_home()
    assert "Solved at the first try" in player.texts()
    assert [day for day, _ in days_played(player.window.store.records)] == [datetime.date.today()]


def test_every_game_has_a_daily_with_a_par(player):
    player.click("All dailies")
    player.qtbot.waitUntil(lambda: sum(text.startswith("Par ") for text in player.texts()) == len(GAMES))


def test_a_past_day_is_played_on_its_pieces_and_unranked(player):
    store, day = player.window.store, datetime.date.today() - datetime.timedelta(3)
    keep(store, dailies_of(store, day)[0].request, "easy")
    [daily] = [each for each in dailies_of(store, day) if each.attempts]
    assert daily.attempts[0].seed == int(f"{day:%Y%m%d}")
    assert daily.result().startswith("Unranked")
    assert days_played(store.records) == []


def test_achievements_count_earlier_games_but_not_those_with_hints(player):
    store = player.window.store

    def best(name):
        player.go(routes.Progress(tab="achievements"))
        return next(each.best for each in player.screen.tab.attempts if each.name == name)

    writer = store.begin(GameRequest(GAMES["tetcolor"], {}, 1))
    writer.session.note_hint()
    autoplay(writer.session, "medium", 60)
    writer.session.end()
    writer.close()
    store.index.look_again()
    assert best("Knock-on") == 0
    keep(store, GameRequest(GAMES["tetcolor"], {}, 1), "medium", 60)
    assert best("Knock-on") == len(writer.session.match.chains) >= 3
    assert len(player.screen.tab.attempts) >= 24


def test_one_release_is_singular(player):
    player.go(routes.Options("drop", "puzzle"))
    player.tap("Return")
    solve(player)
    assert "1 release, for a target of 1" in player.texts()


@pytest.mark.parametrize("game", ["tetcolor", "chroma"])
def test_a_puzzle_says_when_no_piece_follows(player, game):
    player.go(routes.Options(game, "puzzle"))
    player.tap("Return")
    assert "This is the last piece" in player.texts()
