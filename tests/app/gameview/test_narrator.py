"""These tests play by ear, through what a screen reader is given to say."""

import random
import re

import pytest

from chromafall.games import GAMES
from chromafall.games.drop.spheres import FIRE
from chromafall_app.audio import speech
from chromafall_app.gameview.narrator import within_limit
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from helpers import dealt

UNTIMED = {"edition": "classic", "style": "relax", "speed": "untimed"}
RED = dealt("#", "tetcolor", codes=(1,), **UNTIMED).seed


def test_the_piece_its_landing_what_would_clear_and_the_outcome(player, hear):
    player.start(seed=RED, board=["B~ . . . . . .", "R R . . . . ."], **UNTIMED)
    assert hear() == "red. Column 4, row 1"
    assert hear("Left") == "Column 3, row 1. Lines up 3"
    assert hear("Down") == ""
    assert hear("Left Left F2").endswith("Column 1, 2 high, from the top: iced blue, red")
    assert hear("PageUp End F5 F4") == (
        "iced blue, column 1, row 2 | empty, column 2, row 2 | Row 2: iced blue, 6 times empty"
        " | Heights: 2, 1, 0, 0, 0, 0, 0, of 16"
    )
    assert hear("F3").startswith("Score 0. Level 1. Next: ")
    assert "3 cleared, for 6. " in hear("Right Right Space", 500)


@pytest.mark.parametrize(("verbosity", "words"), [("brief", "Column 3"), ("off", "")])
def test_verbosity_and_the_reading_keys_always_work(player, hear, verbosity, words):
    player.window.store.settings.verbosity = verbosity
    player.start(seed=RED, **UNTIMED)
    hear()
    assert hear("Left") == words
    assert hear("F1") == "Piece: red. Lands in column 3 from row 1 up, red"


def test_chroma_says_the_mix_the_dead_row_and_a_refusal(player, hear):
    player.start("chroma", dealt("##", "chroma", codes=(1, 1)).seed, ["Y . B . . ."], clock="untimed")
    assert hear().endswith("Kills row 1")
    assert hear("F1").endswith("Mixes column 3 to purple. Kills row 1")
    assert hear("X X").endswith("Already bleached")
    assert "Ink 3, rerolls 4" in hear("F3")


def test_drop_says_the_lane_and_what_would_clear(player, hear):
    player.start("drop", board=["F F . . . . . ."], mode="training")
    player.match.playfields[0].change(0, queue=(FIRE,) * 5, surges=0)
    assert hear("Left").endswith("Lane 3, row 1. Clears 3")
    assert hear("F1").endswith("Queue: 5 times Fire. Fire lands in lane 3, row 1. Clears 3, for 300")
    assert hear("Space", 1500).startswith("Fire into lane 3. 3 cleared, for 300. Heavy core. Lane 3")


@pytest.mark.parametrize("game", GAMES)
def test_no_routine_announcement_has_more_than_twelve_words(player, hear, game):
    player.start(game, **{"style": "crazy"} if game == "duo" else {})
    rng, said = random.Random(1), hear().split(" | ")
    while player.showing == "PlayScreen" and len(said) < 60:
        said += hear(rng.choice(["Left", "Right", "Up", "Space"]), 100).split(" | ")
    counts = [len(words.split()) for words in said[:-1]]
    assert 8 <= max(counts) <= 12


def test_a_long_announcement_is_shortened_before_anything_is_left_out():
    parts = [(4, ["a b c d e f g h", "a b"]), (1, ["i j k l"]), (8, ["m n o p"])]
    assert within_limit(parts) == "a b. i j k l. m n o p"
    assert within_limit([*parts, (9, ["q r s"])]) == "a b. m n o p. q r s"


def test_a_shape_an_undo_and_a_hint_are_said(player, hear):
    seed = dealt("#./##", "chroma", codes=(1, 1, 1)).seed
    player.go(routes.Play(GameRequest(GAMES["chroma"], {"clock": "untimed"}, seed, practice=True)))
    assert "red over 2 times red" in hear("F1")
    assert "| Undone. " in hear("Space", 600) + " | " + hear("U")
    hear("H")
    player.qtbot.waitUntil(lambda: player.screen.cursors.advice.placement is not None)
    assert "Lands in column" in hear(wait=50)


def test_a_sprints_timers_and_a_swaps_lanes_are_said(player, hear):
    player.start("drop", mode="sprint")
    assert re.search(r"\d+ seconds left. The floor rises in \d+ seconds", hear("F3"))
    player.start("drop", board=["F I T E . . . ."], mode="training")
    player.match.playfields[0].change(0, surges=1)
    assert "Swap lanes 3 and 4" in hear("Up Up Space Left Space", 1500).split(" | ")[-1]


def test_the_loser_of_a_duel_hears_their_own_score_and_place(player, hear):
    player.start("drop", mode="duel")
    while player.showing == "PlayScreen":
        said = hear("Space", 400)
    result = player.screen.session.result()
    assert result["places"][0] == 2
    assert f"{result['scores'][0]:,} points. Place 2 of 2" in said


def test_a_tone_tells_the_side_the_height_and_a_clear(player, hear, monkeypatch):
    cues = []
    monkeypatch.setattr(player.window.sound, "play", cues.append)
    player.start(
        seed=RED, board=[". . . . B . .", ". . . . G . .", ". . . . B . .", "R R . . G . ."], **UNTIMED
    )
    hear("Right Left Left")
    player.qtbot.waitUntil(lambda: cues[-1].name == "would_clear")
    high, _, low = [cue for cue in cues if cue.name == "height"][-3:]
    assert high.step > low.step
    assert high.pan > 0 > low.pan


def test_without_a_screen_reader_the_voice_reads_the_menus_or_is_off(player, hear, monkeypatch):
    monkeypatch.setattr(speech, "screen_reader_is_active", lambda: False)
    player.window.store.settings.voice = "always"
    player.window.apply_settings()
    assert hear("Right", 0) + hear() == "Modes of Tetcolor"
    player.window.store.settings.voice = "auto"
    player.window.apply_settings()
    assert hear("Left") + hear() == ""
