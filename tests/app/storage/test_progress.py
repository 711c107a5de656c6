"""Wins, streaks and races count only the games that they name."""

import datetime

import pytest

from chromafall.bots import BotSeats, autoplay
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.progress import days_played, ladder, won_its_race
from chromafall_app.storage.request import GameRequest, racing
from chromafall_app.storage.store import Store

RIVAL = Seat("bot", "rival1")


@pytest.fixture
def store(qapp):
    store = Store()
    yield store
    store.index.close()


def close(store, *writers):
    for writer in writers:
        writer.close()
    store.index.look_again()


@pytest.mark.parametrize(("mode", "beaten"), [("duel", 1), ("sprint", 0)])
def test_a_rival_is_beaten_in_a_duel_and_not_in_a_sprint(store, mode, beaten):
    writer = store.begin(GameRequest(GAMES["drop"], {"mode": mode, "players": 2}, 1, seats=[Seat(), RIVAL]))
    BotSeats(writer.session, {0: "rival6", 1: RIVAL.name}).play(1000)
    close(store, writer)
    assert writer.session.result()["places"] == [1, 2]
    assert ladder(store.records).beaten == beaten


@pytest.mark.parametrize(("puzzle", "days"), [("daily", 1), (1, 0)])
def test_only_the_days_own_puzzle_keeps_the_streak(store, puzzle, days):
    writer = store.begin(GameRequest(GAMES["tetcolor"], {"mode": "puzzle", "puzzle": puzzle}, daily=True))
    autoplay(writer.session, "hard", 5)
    close(store, writer)
    assert writer.session.match.ending == "solved"
    assert len(days_played(store.records)) == days


def test_a_race_on_a_dailys_pieces_keeps_them_secret(store):
    daily = store.begin(GameRequest(GAMES["chroma"], {}, daily=True))
    autoplay(daily.session, "easy", 3)
    daily.session.end()
    close(store, daily)
    race = store.begin(racing(PlayedGame.read(daily.path)))
    autoplay(race.session, "easy", 3)
    close(store, race)
    assert PlayedGame.read(race.path).day == datetime.date.today()


def race_ahead_of_a_rival(store):
    own, other = store.begin_race(GameRequest(GAMES["tetcolor"], {}, 1), RIVAL)
    autoplay(own.session, "medium", 40)
    own.session.end()
    autoplay(other.session, RIVAL.name, 2)
    return own, other


def test_a_race_has_no_second_score_while_the_other_game_goes_on(store):
    own, other = race_ahead_of_a_rival(store)
    close(store, own, other)
    assert store.race_score(own.header.race) is None


@pytest.mark.parametrize("played_out", [True, False])
def test_a_race_is_not_won_by_stopping_the_other_game(store, played_out):
    own, other = race_ahead_of_a_rival(store)
    if played_out:
        other.session.advance(10**6)
    other.session.end()
    close(store, own, other)
    summary = PlayedGame.read(own.path).summary()
    assert summary.score > store.race_score(summary.race)
    assert won_its_race(store.records, summary) == played_out
