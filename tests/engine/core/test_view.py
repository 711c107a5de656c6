"""A view of any game lists true moves, and hides what is still to be dealt."""

import pickle

import pytest

from chromafall import IllegalMove
from chromafall.bots import autoplay


def test_every_placement_can_be_played_and_does_what_its_preview_says(make_session):
    session = make_session()
    autoplay(session, "random", 8)
    view = session.match.view()
    placements = view.placements(session.match.to_move()[0])
    assert len(placements) > 1
    assert len(set(placements)) == len(placements)
    for placement in placements:
        clone = session.clone()
        clone.play(placement)
        points = clone.match.points(placement.player) - session.match.points(placement.player)
        preview = view.preview(placement)
        assert preview.board == clone.match.board
        assert preview.score == points
        assert preview.over == clone.over


def test_a_view_holds_no_random_stream(played):
    assert b"streams" not in pickle.dumps(played.match.view())
    assert b"streams" in pickle.dumps(played.match)


def test_the_view_after_a_move_shows_what_the_game_then_does(make_session):
    session = make_session()
    autoplay(session, "random", 3)
    player = session.match.to_move()[0]
    view = session.match.view(player)
    assert view.to_move == player
    for placement in view.placements(player)[::7]:
        clone = session.clone()
        clone.play(placement)
        if after := view.after(placement):
            true = clone.match.view(player)
            assert after.board == true.board
            assert after.score == true.score
            assert after.moves == true.moves
            assert after.to_move in clone.match.to_move()
            assert {each.blocks for each in after.placements()} <= {
                each.blocks for each in true.placements(after.to_move)
            }
    with pytest.raises(IllegalMove):
        view.after("left")


def test_looking_ahead_ends_where_the_pieces_in_sight_do(make_session):
    session = make_session()
    view = session.match.view(session.match.to_move()[0])
    for _ in range(40):
        moves = [placement for placement in view.placements() if placement.blocks]
        if not (view := view.after(moves[-1])):
            return
    pytest.fail("it saw forty moves ahead")
