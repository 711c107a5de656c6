"""These tests check the hints in practice."""

import pytest

from chromafall.games import GAMES
from chromafall_app.games.registry import all_parts
from chromafall_app.screens.play.hints import advice_for
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from player import marked


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_shows_a_placement_and_why(player, game):
    player.go(routes.Play(GameRequest(GAMES[game], all_parts()[game].untimed_options, 1, practice=True)))
    player.tap("H")
    player.qtbot.waitUntil(lambda: player.screen.cursors.advice.placement is not None)
    advice = player.screen.cursors.advice
    assert advice.words in player.texts()
    if game != "drop":  # whose hint moves the cursor instead
        assert marked(player.screen.game_view.renderer) == {
            (x, y, True) for x, y, _ in advice.placement.blocks
        }
    player.tap("Space")
    assert player.screen.cursors.advice is None
    assert player.screen.session.hints == 1


def test_a_hint_drops_what_has_been_done_of_it_and_outlives_a_resize(player):
    player.go(routes.Play(GameRequest(GAMES["chroma"], {"clock": "untimed"}, 1, practice=True)))
    screen = player.screen
    move = next(each for each in player.match.view().placements() if each.first == ("hold", "recolour"))
    screen.cursors.advise(advice_for(all_parts()["chroma"].words, move, "Because."))
    player.tap("Shift H")
    assert screen.cursors.advice.words == "Recolour. Because."
    player.resize(900, 700)
    assert marked(screen.game_view.renderer) == {(x, y, True) for x, y, _ in move.blocks}
    player.tap("C")
    assert screen.cursors.advice.words == "Because."
    player.tap("C")
    assert screen.cursors.advice is None
