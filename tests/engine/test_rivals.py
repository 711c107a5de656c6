"""The rivals steer at a human pace, from what a player sees, and the same way each time."""

from itertools import pairwise

import pytest

from chromafall.bots import BotSeats, autoplay
from chromafall.games import GAMES
from chromafall.rivals import RIVALS
from helpers import new_session


def versus(first, second, seed=1, moves=10_000):
    session = new_session(seed=seed, mode="versus")
    BotSeats(session, {0: first, 1: second}).play(moves)
    return session


@pytest.mark.parametrize("name", RIVALS)
def test_a_rival_presses_one_key_at_a_time(name):
    times = [command.time for command in versus(name, "rival1", moves=30).commands() if command.player == 0]
    assert min(later - earlier for earlier, later in pairwise(times)) >= RIVALS[name].steers >= 60


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["rival1", "rival8"])
def test_a_rival_plays_every_game(game, name):
    session = new_session(game)
    autoplay(session, name, 12)
    assert session.match.moves >= 12


def test_a_far_stronger_rival_wins_from_either_side():
    assert versus("rival6", "rival1").result()["places"] == [1, 2]
    assert versus("rival1", "rival6").result()["places"] == [2, 1]


@pytest.mark.parametrize("name", ["rival2", "medium"])
def test_a_round_between_equals_has_a_winner(name):
    assert sorted(versus(name, name).result()["places"]) == [1, 2]


def test_searching_ahead_changes_no_move():
    session = new_session(mode="versus")
    bots = BotSeats(session, {0: "rival3", 1: "rival7"})
    while session.match.moves < 20:
        while work := bots.search_ahead():
            work()
        session.advance(min(time for time in (bots.due(), session.deadline()) if time is not None))
        bots.move()
    commands = session.commands()
    assert versus("rival3", "rival7", moves=25).commands()[: len(commands)] == commands
