"""These tests make result cards from the command line."""

import json
import subprocess
import sys

import pytest
from PIL import Image
from PySide6.QtGui import QImage

from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall.games.cells import colour_of
from chromafall_app.cli import main
from chromafall_app.games.card import card_of
from chromafall_app.storage.played_game import PlayedGame
from helpers import HERE, kept_game


@pytest.mark.parametrize("game", GAMES)
def test_a_png_card_is_a_picture_and_a_replay(game, tmp_path, capsys, qapp):
    made, out = kept_game(game), tmp_path / "card.PNG"
    for flags, size in ([], (1200, 630)), (["--portrait"], (1080, 1350)):
        assert main(["card", str(made.path), "-o", str(out), *flags]) == 0
        assert main(["verify", str(out), "--json"]) == 0
        assert QImage(out).size().toTuple() == size
        assert json.loads(capsys.readouterr().out)["score"] == made.session.match.score


def test_a_card_needs_no_display(tmp_path, monkeypatch):
    for name in "QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)
    command = [sys.executable, "-m", "chromafall_app", "card", HERE / "replays/drop-duel.chromafall"]
    done = subprocess.run([*command, "-o", tmp_path / "a.svg"], capture_output=True, timeout=60)
    assert done.returncode == 0
    assert done.stderr == b""
    assert "<image" not in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_the_text_has_the_board_in_squares_or_glyphs(game, capsys, qapp):
    made, grids = kept_game(game, change=lambda session: autoplay(session, "medium", 4)), []
    board = card_of(PlayedGame.read(made.path)).text_picture()
    bottom_row = board.cells[: board.width]
    kinds = set(bottom_row) if game == "drop" else {colour_of(code) for code in bottom_row}
    for flags in [], ["--glyphs"]:
        assert main(["card", str(made.path), "--text", *flags]) == 0
        grids.append(capsys.readouterr().out.splitlines()[2:])
        assert {len(row) for row in grids[-1]} == {board.width}
        assert len(set(grids[-1][-1])) == len(kinds)
    assert grids[0] != grids[1]


@pytest.mark.parametrize("command", [["open"], ["card", "--text"]])
def test_a_bad_file_is_refused_before_any_window_opens(command, tmp_path, capsys):
    (tmp_path / "a.chromafall").write_text("")
    assert main([*command, str(tmp_path / "a.chromafall")]) == 1
    assert "the file is empty" in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_the_text_of_a_lost_game_with_a_title_has_twelve_lines_at_most(game, capsys, qapp):
    path = kept_game(game, change=lambda session: autoplay(session, "random", 500)).path
    path.with_name(f"{path.name}.json").write_text('{"title": "Two\\nlines"}')
    assert main(["card", str(path), "--text"]) == 0
    assert 4 <= len(capsys.readouterr().out.splitlines()) <= 12


def test_a_clip_is_made_of_chosen_moves_and_refused_past_the_last(tmp_path, capsys, qapp):
    command = ["clip", str(kept_game().path), "-o", str(tmp_path / "a.gif")]
    assert main([*command, "--from", "15", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["from"], printed["to"]) == (15, 16)
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames > 20
    assert main([*command, "--to", "17"]) == 1
    assert "no move 17: the last is 16" in capsys.readouterr().err
