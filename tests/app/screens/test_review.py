"""These tests check the computer's advice in the window: hints in practice, and the review of a game."""

import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from chromafall import review
from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall_app.cli import main
from chromafall_app.games.registry import all_parts
from chromafall_app.screens.play.hints import advice_for
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from chromafall_app.ui.tiles import art
from helpers import kept_game


def poor_game(game):
    return kept_game(game, 2, change=lambda session: autoplay(session, "random", 10))


def open_review(player):
    player.click("Replays")
    player.click("Review")
    player.qtbot.waitUntil(
        lambda: player.showing == "ReviewScreen" and player.screen.reviewer.done, timeout=20_000
    )
    return player.screen


def marked(renderer):
    """Return the cells of the moves that are shown, each with whether its move is the best."""
    return {
        (x, y, sprite_key[3])
        for marks, _ in renderer._marks.values()
        for x, y, sprite_key in marks
        if sprite_key[0] is art.previewed_block
    }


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


@pytest.mark.parametrize("game", GAMES)
def test_a_mistake_is_shown_played_out_and_tried_again(launch, game, home):
    poor_game(game)
    player = launch()
    screen = open_review(player)
    player.click("Next mistake")
    decision, best = screen._decision()
    assert screen.grade.text().startswith(("Mistake", "Blunder"))
    wanted = {(x, y, each is best) for each in (best, decision.played) for x, y, _ in each.blocks}
    assert marked(screen.move_view.renderer) == wanted
    player.click("Show me")
    player.qtbot.waitUntil(lambda: screen.move_view.line is not None)
    line = screen.move_view.line.session
    if best.blocks:
        assert review.decisions(line, decision.player)[0].played in (best, decision.played)
    player.clock[0] += 60_000
    screen.move_view.tick()
    assert marked(screen.move_view.renderer) == wanted

    move_label = screen.move_caption.text()
    player.click("Try it myself")
    session = player.screen.session
    if session.match.view().timed:
        player.wait(3000)  # a clock that matters waits for the player
    assert session.digest() == session.digest(decision.match)
    while not session.begun:
        for action in session.match.view().actions_for(best):
            player.screen.loop.happened.emit(session.act(action, decision.player))
        if not session.begun:
            session.wait_for_move()
        if not session.begun:
            best = session.match.view().placements()[0]
    player.screen.loop.start()
    while player.screen.loop.running:
        player.wait(50)
    player.qtbot.waitUntil(lambda: player.showing == "Attempt")
    player.click("Back to the review")
    player.qtbot.waitUntil(lambda: player.screen.reviewer.done)
    assert player.screen.move_caption.text() == move_label
    assert len(list((home / "replays").iterdir())) == 1


def test_a_review_is_cancelled_finished_cached_and_counted_in_the_statistics(launch, monkeypatch, capsys):
    made, player = poor_game("tetcolor"), launch()
    player.go(routes.Library(), routes.Review(PlayedGame.read(made.path)))
    reviewer = player.screen.reviewer
    player.button("Cancel").click()
    player.qtbot.waitUntil(lambda: reviewer.decisions is not None)
    player.qtbot.wait(50)
    assert reviewer.verdicts == []
    player.button("Go on").click()
    player.qtbot.waitUntil(lambda: reviewer.done)
    chart, verdicts, accuracy = player.screen.chart, reviewer.verdicts, reviewer.accuracy
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(chart.width() - 1, 9))
    assert "MOVE 26 OF 26" in player.texts()
    assert main(["review", str(made.path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["accuracy"], printed["scoring"], printed["safety"]) == (accuracy.overall, *accuracy)
    assert [(move["grade"], move["loss"]) for move in printed["moves"]] == [
        (v.grade, v.loss) for v in verdicts
    ]
    monkeypatch.setattr(review, "judge_all", None)
    player.window.router.go_home()
    assert open_review(player).reviewer.verdicts == verdicts
    player.go(routes.Statistics())
    assert "ACCURACY OVER TIME" in player.texts()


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


def test_a_reroll_that_is_tried_is_graded_at_once(launch):
    poor_game("chroma")
    player = launch()
    open_review(player)
    player.click("Try it myself")
    player.wait(3000)
    player.tap("R")
    player.wait(50)
    player.qtbot.waitUntil(lambda: player.showing == "Attempt")
    assert not player.screen.session.begun
