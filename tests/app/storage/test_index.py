"""The index lists many replays at once, verifies them in the background, and counts each game once."""

import os
import shutil

import pytest

from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall_app.storage import checker, index
from chromafall_app.storage.index_rows import File
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.replay_filter import ReplayFilter, ReplayKind
from chromafall_app.storage.request import GameRequest
from chromafall_app.storage.store import Store
from chromafall_app.ui import routes
from helpers import kept_game


def listed(store, kind=ReplayKind.ALL):
    return [each.name.decode() for each in store.library.listing(ReplayFilter(only=kind))]


@pytest.fixture
def only_outlines(monkeypatch):
    """The index has listed the files, and has verified none yet."""

    def submit(self, job, files, batch_size):
        if job is checker.outline_files:
            self._put(job(self.folder, files))
        return 0

    monkeypatch.setattr(index, "MAX_FOREGROUND_BYTES", 0)
    monkeypatch.setattr(index.Index, "_submit", submit)


@pytest.fixture
def older_copy(home):
    """Return the path of a finished game, and that of a sync tool's copy from before its end."""
    writer = Store().begin(GameRequest(GAMES["tetcolor"], {}, 1))
    autoplay(writer.session, "easy", 10)
    writer.write()
    copy = shutil.copy(writer.path, home / "replays/a (conflicted copy).chromafall")
    autoplay(writer.session, "easy", 10)
    writer.session.end()
    writer.close()
    return writer.path, copy


def test_a_large_index_is_rebuilt_by_other_processes_with_its_progress_shown(launch, monkeypatch):
    best = max(kept_game(seed=seed).session.match.score for seed in range(3))
    monkeypatch.setattr(index, "MAX_FOREGROUND_BYTES", 0)
    monkeypatch.setattr(checker, "summarise", None)  # so it cannot have been done here
    player = launch()
    assert "Checking replays: 0 of 3" in player.texts()
    player.qtbot.waitUntil(lambda: f"Best {best}" in player.texts(), timeout=30_000)


@pytest.mark.parametrize("finish", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_an_outline_agrees_with_the_verified_game(game, finish, home):
    path = kept_game(game, finish=finish).path
    files = [File.of(path.name, path.stat())]
    [outline], [verified] = (
        checker.outline_files(path.parent, files),
        checker.verify_files(path.parent, files),
    )
    for column in "identity", "began", "game", "options", "installation", "finished", "length":
        assert getattr(outline, column) == getattr(verified, column)
    if finish:
        assert outline.rank == verified.rank


def test_a_replay_is_listed_before_it_is_verified_and_is_no_record_yet(launch, only_outlines):
    session = kept_game().session
    player = launch()
    player.go(routes.Library())
    _, _, facts, score, _ = player.screen.listing.lines(player.screen.listing.entry(0))
    assert "Not checked yet" in facts
    assert score == str(session.match.score)
    assert player.window.store.records.best("tetcolor", session.options) == 0
    assert player.window.store.records.finished("tetcolor") == []


def test_a_replay_that_is_deleted_before_it_is_verified_keeps_its_record(only_outlines):
    writer, store = kept_game(), Store()
    store.library.delete(writer.path)
    assert store.records.best("tetcolor", writer.session.options) == writer.session.match.score > 0


def test_listed_replays_are_verified_at_the_next_start(monkeypatch, only_outlines):
    session = kept_game().session
    assert len(listed(Store())) == 1
    monkeypatch.setattr(index, "MAX_FOREGROUND_BYTES", 10**6)
    assert Store().records.best("tetcolor", session.options) == session.match.score


def test_an_older_copy_of_a_finished_game_is_not_offered_or_listed(older_copy):
    store = Store()
    assert store.last_saved() is None
    assert listed(store) == [older_copy[0].name]


def test_the_longer_game_counts_even_if_the_other_file_is_larger(older_copy):
    finished, copy = older_copy
    copy.write_text(copy.read_text(), "utf-32")
    assert copy.stat().st_size > finished.stat().st_size
    assert listed(Store()) == [finished.name]


def test_deleting_a_game_takes_its_copies_along_and_undo_brings_them_back(older_copy, home):
    store = Store()
    store.library.delete(older_copy[0])
    assert list((home / "replays").iterdir()) == []
    assert store.library.undelete() == older_copy[0]
    assert set((home / "replays").iterdir()) == set(older_copy)


def test_importing_an_older_copy_adds_no_file(older_copy, home, tmp_path):
    elsewhere = shutil.move(older_copy[1], tmp_path / "old.chromafall")
    assert Store().library.take(PlayedGame.read(elsewhere)).path == older_copy[0]
    assert list((home / "replays").iterdir()) == [older_copy[0]]


def test_two_games_of_one_seed_in_one_second_are_two_games():
    for _ in range(2):
        kept_game(seed=1)
    assert len(listed(Store())) == 2


def test_an_empty_file_is_not_listed(home):
    kept_game().path.write_bytes(b"")
    assert listed(Store()) == []


def test_stopping_the_workers_leaves_nobody_waiting_for_a_job_that_never_ends(home):
    if not hasattr(os, "mkfifo"):
        pytest.skip("needs a named pipe")
    home.mkdir()
    os.mkfifo(home / "endless")
    workers = checker.Workers()
    job = workers.submit(checker.verify_files, home, [File(b"endless", 1, 1)])
    with (home / "endless").open("wb"):  # this returns once the job is reading it
        workers.stop()
        assert isinstance(job.exception(30), EOFError | OSError)


def play_on_differently(path):
    writer = Store().resume(path)
    autoplay(writer.session, "random", 2)
    writer.close()


def test_a_game_that_went_two_ways_is_two_games(older_copy):
    play_on_differently(older_copy[1])
    store = Store()
    assert len(listed(store)) == 2
    assert store.last_saved().path == older_copy[1]


def test_deleting_one_way_of_a_game_leaves_the_other(older_copy, home):
    play_on_differently(older_copy[1])
    store = Store()
    store.library.delete(older_copy[0])
    assert listed(store) == [older_copy[1].name]
    assert len(store.records.finished("tetcolor")) == 1


def test_a_copy_is_listed_once_the_longer_file_has_gone(older_copy):
    listed(Store())
    older_copy[0].unlink()
    assert listed(Store()) == [older_copy[1].name]
