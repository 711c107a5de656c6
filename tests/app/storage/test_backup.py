"""A backup brings all that a player has to another computer, and a bad zip changes nothing."""

import json
import shutil
import zipfile

import pytest

from chromafall.bots import autoplay
from chromafall_app.cli import main
from chromafall_app.storage import backup
from chromafall_app.storage.progress import solves
from chromafall_app.storage.store import Store
from chromafall_app.ui import routes
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets import files
from helpers import HERE, kept_game

TETCOLOR = {"edition": "arcade", "style": "normal"}
TITLED = "2026-12-25-155141-tetcolor-7c38a5.chromafall"


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "index.sqlite")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def progress():
    store = Store()
    return {
        "best": store.records.best("tetcolor", TETCOLOR),
        "dailies": store.records.daily_attempts("chroma", {"clock": "timed"}),
        "stars": solves(store.records, "drop"),
        "saved": {game.summary.digest for game in store.records.saved()},
    }


@pytest.fixture
def old_home(tmp_path):
    return shutil.copytree(HERE / "releases/1/home", tmp_path / "old computer")


@pytest.fixture
def on_old_computer(old_home, monkeypatch):
    def run(work):
        with monkeypatch.context() as patch:
            patch.setenv("CHROMAFALL_HOME", str(old_home))
            return work()

    return run


@pytest.fixture
def zip_path(on_old_computer, tmp_path):
    assert on_old_computer(lambda: main(["backup", str(tmp_path / "all.zip")])) == 0
    return tmp_path / "all.zip"


def restore(path):
    return main(["restore", str(path)])


def test_a_restore_brings_every_file_along(zip_path, old_home, home):
    assert restore(zip_path) == 0
    for folder in "replays", "themes", "reviews":
        assert contents(home / folder) == contents(old_home / folder)


def test_a_restore_brings_records_streaks_stars_and_saved_games_along(zip_path, on_old_computer):
    restore(zip_path)
    assert all(progress().values())
    assert progress() == on_old_computer(progress)


def test_the_result_of_a_deleted_replay_comes_along(on_old_computer, old_home, tmp_path):
    on_old_computer(lambda: Store().library.delete(old_home / "replays" / TITLED))
    on_old_computer(lambda: main(["backup", str(tmp_path / "b.zip")]))
    restore(tmp_path / "b.zip")
    assert progress()["best"] == 120


def test_a_second_restore_changes_nothing(zip_path, home):
    (home / "replays").mkdir(parents=True)
    (home / "replays" / TITLED).write_text("another file of that name")
    restore(zip_path)
    once = contents(home)
    restore(zip_path)
    assert contents(home) == once


def test_a_restore_overwrites_nothing_and_keeps_both_of_two_files_with_one_name(zip_path, old_home, home):
    store = Store()
    kept_game("duo", store=store)
    store.settings.volume = 5
    store.file.save()
    (home / "replays" / TITLED).write_text("another file of that name")
    before = contents(home)
    restore(zip_path)
    assert contents(home).items() >= before.items()
    [beside] = (home / "replays").glob(TITLED.replace(".", "-*."))
    assert beside.read_bytes() == (old_home / "replays" / TITLED).read_bytes()
    assert Store().library.entry(beside.name.encode()).favourite


def test_a_saved_game_that_was_played_on_since_is_not_added_again(home, tmp_path):
    path = kept_game(finish=False).path
    main(["backup", str(tmp_path / "b.zip")])
    writer = Store().resume(path)
    autoplay(writer.session, "easy", 3)
    writer.close()
    restore(tmp_path / "b.zip")
    assert list((home / "replays").iterdir()) == [path]


def test_imported_games_stay_imported(on_old_computer, old_home, tmp_path, capsys):
    main(
        ["simulate", "duo", "--bot", "easy", "--moves", "5", "--out", str(old_home / "replays/x.chromafall")]
    )
    on_old_computer(lambda: main(["backup", str(tmp_path / "b.zip")]))
    restore(tmp_path / "b.zip")
    capsys.readouterr()
    main(["list", "--json"])
    imported = [game["file"] for game in json.loads(capsys.readouterr().out) if not game["own"]]
    assert [name.endswith("x.chromafall") for name in imported] == [True]


def test_a_backup_that_was_unpacked_and_packed_again_restores(zip_path, tmp_path):
    shutil.unpack_archive(zip_path, tmp_path / "unpacked/all")
    assert restore(shutil.make_archive(tmp_path / "again", "zip", tmp_path / "unpacked")) == 0
    assert progress()["best"] == 120


def add_member(name, data=b"x"):
    def change(path):
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, data)

    return change


def only_member(name, data):
    def change(path):
        path.unlink()
        add_member(name, data)(path)

    return change


def flip_a_byte(path):
    with zipfile.ZipFile(path) as archive:
        last = archive.infolist()[-1]
    data = bytearray(path.read_bytes())
    data[last.header_offset + 30 + len(last.filename) + last.compress_size // 2] ^= 0xFF
    path.write_bytes(data)


BAD_ZIPS = {
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-99]), "not a zip, or is cut short"),
    "a flipped byte": (flip_a_byte, "the zip is damaged"),
    "not ours": (only_member("holiday.jpg", b"x"), "not a Chromafall backup"),
    "a later format": (only_member(backup.MANIFEST, b'{"format": 2}'), "needs a later Chromafall"),
    "a path for an id": (
        only_member(backup.MANIFEST, b'{"format":1,"installations":["../x"]}'),
        "is damaged",
    ),
    "too large": (add_member("replays/big.chromafall", bytes(2_000_000)), "too large when unpacked"),
    "up a folder": (add_member("replays/../../x"), "outside the folder"),
    "up a folder on Windows": (add_member("replays\\..\\..\\x"), "outside the folder"),
    "from the root": (add_member("/x"), "outside the folder"),
    "on a drive": (add_member("C:x"), "outside the folder"),
}


@pytest.mark.parametrize("how", BAD_ZIPS)
def test_a_bad_zip_is_refused_with_the_cause_and_changes_nothing(zip_path, home, how, capsys, monkeypatch):
    monkeypatch.setattr(backup, "MAX_FILE_BYTES", 1_000_000)
    spoil, cause = BAD_ZIPS[how]
    spoil(zip_path)
    assert restore(zip_path) == 1
    assert cause in capsys.readouterr().err
    assert not home.exists()


def test_a_backup_that_cannot_be_written_names_the_file(tmp_path, capsys):
    assert main(["backup", str(tmp_path / "missing/b.zip")]) == 1
    assert "b.zip: No such file" in capsys.readouterr().err


def test_list_gives_what_verify_does(on_old_computer, capsys):
    assert on_old_computer(lambda: main(["list", "--json"])) == 0
    games = json.loads(capsys.readouterr().out)
    assert len(games) == len(list((HERE / "releases/1/home/replays").glob("*.chromafall")))
    [titled] = [game for game in games if game["file"].endswith(TITLED)]
    assert titled.items() >= {"game": "tetcolor", "score": 120, "finished": True, "own": True}.items()


def test_the_settings_restore_a_backup_and_put_its_look_into_force(zip_path, player, monkeypatch):
    monkeypatch.setattr(files, "ask_open_paths", lambda *arguments: [zip_path])
    player.go(routes.Settings("backup"))
    player.click("Restore…")
    player.qtbot.waitUntil(lambda: any(text.startswith("Restored.") for text in player.texts()))
    assert look.text == 1.25
    assert player.window.store.records.best("tetcolor", TETCOLOR) == 120


def test_the_settings_back_up_and_say_why_a_restore_is_refused(player, monkeypatch, tmp_path):
    kept_game()
    monkeypatch.setattr(files, "ask_save_path", lambda *arguments: tmp_path / "b.zip")
    monkeypatch.setattr(files, "ask_open_paths", lambda *arguments: [tmp_path / "b.zip"])
    player.go(routes.Settings("backup"))
    player.click("Back up…")
    player.qtbot.waitUntil(lambda: "Saved as b.zip. Replays: 1." in player.texts())
    (tmp_path / "b.zip").write_text("junk")
    player.click("Restore…")
    refusal = "The backup cannot be restored: the file is not a zip, or is cut short."
    player.qtbot.waitUntil(lambda: refusal in player.texts())
