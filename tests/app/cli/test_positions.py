"""These tests take a position from a replay and analyse it on the command line."""

import json

import pytest

from chromafall import Game
from chromafall.games import GAMES
from chromafall_app.cli import main
from helpers import kept_game


@pytest.mark.parametrize("game", GAMES)
def test_a_replays_position_is_printed_and_analysed(game, capsys):
    path = str(kept_game(game).path)
    assert main(["position", path, "--move", "5"]) == 0
    code = capsys.readouterr().out.strip()
    assert main(["analyse", code[:30], code[30:], "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    views = [view for view, placement in Game.load(path).history() if not placement.is_reroll]
    assert printed["board"] == views[4].board.rows()
    assert len(printed["moves"]) == len(views[4].placements())
    assert main(["analyse", code[:-3]]) == 1
    assert main(["position", path, "--move", "99"]) == 1
    errors = capsys.readouterr().err
    assert "cut short" in errors
    assert "there is no move 99" in errors
