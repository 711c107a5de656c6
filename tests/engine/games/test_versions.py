"""A game can gain options, state and new rules, and its stored replays still play."""

from dataclasses import replace

import pytest

from chromafall import Game
from chromafall.games import GAMES, SPECS
from chromafall.replay.reader import read_file
from helpers import HERE, new_session

STORED = sorted((HERE / "releases/1/home/replays").glob("*-tetcolor-*.chromafall"))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem[-6:])
def test_a_stored_replay_verifies_after_its_game_gains_an_option_and_a_state_field(path, add_race):
    before = Game.load(path).digest()
    add_race()
    game = Game.load(path)
    assert "racing" not in game.options
    assert game.digest() == before


def test_a_later_option_is_written_to_a_replay_only_when_it_is_changed(add_race, tmp_path):
    add_race()
    Game("tetcolor").save(tmp_path / "usual")
    Game("tetcolor", racing="yes").save(tmp_path / "race")
    assert "racing" not in read_file(tmp_path / "usual").header.options
    assert read_file(tmp_path / "race").header.options["racing"] == "yes"


def test_old_replays_play_by_their_own_rules_and_new_games_by_the_newest(monkeypatch, tmp_path):
    before, first = Game.load(STORED[0]).digest(), GAMES["tetcolor"]
    second = replace(first, rules=2, new_match=lambda seed, *rest: first.new_match(seed + 1, *rest))
    monkeypatch.setitem(SPECS, ("tetcolor", 2), second)
    monkeypatch.setitem(GAMES, "tetcolor", second)
    assert Game.load(STORED[0]).digest() == before
    Game("tetcolor").save(tmp_path / "new")
    assert read_file(tmp_path / "new").header.rules == 2


def test_a_later_option_is_described_only_when_it_is_changed(add_race):
    add_race()
    usual, race = new_session().options, new_session(racing="yes").options
    assert "racing" not in GAMES["tetcolor"].notable_options(usual)
    assert "racing" in GAMES["tetcolor"].notable_options(race)


def test_every_option_of_a_later_mode_is_written_to_its_replay(tmp_path):
    Game("duo", mode="versus").save(tmp_path / "versus")
    assert read_file(tmp_path / "versus").header.options.keys() >= {"mode", "rounds", "handicap"}
