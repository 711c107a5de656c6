"""These tests check the figures and charts of the Progress screen."""

import itertools

from chromafall.review.report import report
from chromafall_app.i18n.reasons import kind_name
from chromafall_app.screens.progress.charts import Chart
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.ui import routes
from helpers import kept_game, poor_game


def test_the_statistics_count_every_game_and_rank_only_those_without_help(launch, no_game_over_guard):
    helped = kept_game("chroma", change=lambda session: session.note_hint()).session
    player = launch()
    player.start("chroma")
    player.tap("Space P Down Down Return")
    score = player.match.score
    player.qtbot.wait(5)
    player.click("Review")
    player.tap("Escape Escape")
    player.click("Progress")
    player.click("Records")
    texts = player.texts()
    figures = {name: figure for figure, name in itertools.pairwise(texts)}
    assert figures["Best score"] == str(score)
    assert figures["Games"] == "2"
    assert figures["Daily streak"] == "0"
    assert "today · Hint ×1" in texts
    dots, bars = player.screen.tab.findChildren(Chart)
    assert sorted(dot[1:] for dot in dots.dots) == [(score, True), (helped.match.score, False)]
    assert sum(count for _, count in bars.bars) == helped.match.chains[0]


def test_unreviewed_games_are_reviewed_and_their_commonest_mistake_leads_to_its_exercises(launch):
    paths, player = [poor_game("tetcolor").path, kept_game("tetcolor", 3).path], launch()
    player.go(routes.Progress("tetcolor"))
    player.qtbot.waitUntil(lambda: "Accuracy, last 2 games" in player.texts(), timeout=20_000)
    reports = [report(PlayedGame.read(path).session, 0) for path in paths]
    lines = player.screen.tab.chart.lines
    for name in "Accuracy", "Scoring", "Safety":
        assert sorted(lines[name]) == sorted(getattr(each, name.lower()) for each in reports)
    player.click("Train")
    kinds = {each.kind for each in player.screen.route.exercises}
    assert len(kinds) == 1
    player.tap("Escape Escape")
    texts = player.texts()
    assert texts[texts.index("COMMONEST MISTAKES LATELY") + 1] == kind_name(*kinds)
