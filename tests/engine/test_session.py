"""A session of any game depends only on its seed and commands, and can be cloned, undone and ended."""

import pickle
import random

import pytest

from chromafall.bots import autoplay
from chromafall.core.start import Start
from chromafall.errors import IllegalMove
from chromafall.events import Refused
from chromafall.position_code import read_code, write_code
from chromafall.replay.header import Seat, header_for
from chromafall.replay.reader import read_file
from chromafall.replay.verify import play_through
from chromafall.replay.writer import ReplayWriter, save
from chromafall.session import Session
from helpers import mash


def test_any_slicing_of_time_gives_the_same_game(make_session):
    live, sliced, rng = make_session(), make_session(), random.Random(1)
    live_events = [
        event for events in mash(live, 5, 150) for event in events if not isinstance(event, Refused)
    ]
    sliced_events = []
    for command in live.commands():
        while sliced.match.time < command.time:
            sliced_events += sliced.advance(min(command.time, sliced.match.time + rng.choice([1, 7, 16, 90])))
        sliced_events += sliced.replay(command)
    sliced_events += sliced.advance(live.match.time)
    assert sliced.digest() == live.digest()
    assert sliced_events == live_events


def test_the_replay_equals_the_live_game(make_session, tmp_path):
    session, rng = make_session(), random.Random(2)
    writer = ReplayWriter(tmp_path / "game.chromafall", header_for(session, [Seat()]), session)
    for _ in mash(session, 5, 150):
        for _ in range(rng.choice([0] * 12 + [1, 3])):
            rng.choice([session.undo, session.undo, session.redo, session.note_hint])()
        writer.write()
    writer.close()
    again = play_through(read_file(writer.path))
    assert again.digest() == session.digest()
    assert again.result() == session.result()
    assert again.commands() == session.commands()


def test_a_clone_is_equal_and_independent(make_session):
    session = make_session()
    list(mash(session, 5, 12))
    digest, commands, log = session.digest(), session.commands(), session.log.copy()
    clones = [session.clone(), pickle.loads(pickle.dumps(session))]
    for clone in clones:
        list(mash(clone, 6, 40))
    assert session.digest() == digest
    assert session.commands() == commands
    assert session.log == log
    list(mash(session, 6, 40))
    assert {clone.digest() for clone in clones} == {session.digest()}
    assert session.digest() != digest


def test_a_refused_action_changes_nothing(make_session):
    session, refusals = make_session(), 0
    for _ in mash(session, 5, 60):
        for action in session.spec.actions:
            clone = session.clone()
            if isinstance(clone.act(action)[0], Refused):
                refusals += 1
                assert clone.digest() == session.digest()
                assert clone.log == session.log
    assert refusals


def test_undo_and_redo_restore_everything(make_session):
    session, digests = make_session(), []
    while len(digests) < 6 and not session.over:
        digests.append(session.digest())
        autoplay(session, "easy", 1)
    last = session.digest()
    for digest in reversed(digests):
        assert session.undo()
        assert session.digest() == digest
    assert not session.undo()
    for digest in [*digests[1:], last]:
        assert session.redo()
        assert session.digest() == digest
    assert not session.redo()


def test_the_line_that_survives_undo_is_a_game_by_itself(make_session, played):
    played.undo()
    played.undo()
    list(mash(played, 9, 10))
    assert not played.redo()
    straight = make_session()
    for command in played.commands():
        straight.replay(command)
    straight.advance(played.match.time)
    assert straight.digest() == played.digest()


def test_a_game_comes_to_an_end_and_then_stands_still(make_session):
    session = make_session()
    autoplay(session, "random", 2000)
    assert session.over
    digest = session.digest()
    assert session.advance(session.match.time + 10_000) == []
    assert session.act(session.spec.actions[0])[0].why == "over"
    assert session.match.view().placements() == []
    assert session.digest() == digest


def test_ending_a_game_in_a_chain_keeps_the_chains_points(make_session):
    session = make_session()
    for _ in mash(session, 5, 150):
        stopped, waited = session.clone(), session.clone()
        stopped.end()
        waited.wait_for_move()
        assert stopped.match.board == waited.match.board
        assert stopped.match.points(0) == waited.match.points(0)


def test_a_game_from_a_position_shows_the_same_and_has_the_same_moves(make_session):
    session = make_session()
    for _ in range(4):
        autoplay(session, "easy", 3)
        if session.over:
            break
        player = session.match.to_move()[0]
        position = session.match.position(player)
        spec, options, decoded = read_code(write_code(session.spec, session.options, position))
        again = Session(spec, 99, options, Start(decoded))
        assert again.match.position(player) == position
        view, view_again = session.match.view(player), again.match.view(player)
        assert view_again.score == view.score
        if session.options.get("level", 1) == 1 or len(session.match.playfields) == 1:  # or it has fallen
            assert view_again.placements(player) == view.placements(player)
        for placement in view.placements(player)[::7]:
            assert view_again.preview(placement).board == view.preview(placement).board


def test_a_game_from_a_position_is_saved_and_opened_whole(make_session, tmp_path):
    earlier = make_session()
    autoplay(earlier, "easy", 2)
    session = Session(earlier.spec, 99, earlier.options, Start(earlier.match.position()))
    list(mash(session, 5, 30))
    save(tmp_path / "game.chromafall", header_for(session, [Seat()]), session)
    again = play_through(read_file(tmp_path / "game.chromafall"))
    assert again.digest() == session.digest()
    assert again.start == session.start


def test_a_game_that_is_over_has_no_position(make_session):
    session = make_session()
    session.end()
    with pytest.raises(IllegalMove, match="over"):
        session.match.position()
