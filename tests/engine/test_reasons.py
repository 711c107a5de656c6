"""A reason says nothing that its line does not do when a real game plays it."""

from functools import cache

import pytest

from benchmarks.players import WAYS, played
from chromafall import review
from chromafall.review.lines import Line
from chromafall.review.reasons import GENERAL
from chromafall.review.verdict import Step
from helpers import from_position

# The lines of these reasons end on a clear. The number says which of the figures is its points.
CLEARS = {"chains": 1, "clears": 0, "missed_chain": 1, "missed_clear": 0}
SET_UPS = ("sets_up", "missed_set_up", "cashed_in", "handed")


@cache
def reviewed(way):
    """Return each decision of three uneven games, with its game and its verdict."""
    games = [played(way, player, 3, 30) for player in ("tidy", "hard 50%", "hard 10%")]
    return [
        (game, decision, review.judge(game.spec, decision))
        for game in games
        for decision in review.decisions(game, 0)
    ]


def last_step(game, decision, reason):
    """Play a reason's line, and return the view before its last step, that step and what it earned."""
    best = next(each for each in decision.view().placements() if Step.of(each) == reason.line[0])
    line = Line(game).judges_line(decision.moment, best, reason)
    last = line.decisions[len(reason.line) - 1]
    after = [*(each.match for each in line.decisions), line.session.match][len(reason.line)]
    assert last.played.blocks == reason.line[-1].blocks
    return last.view(), last.played, after.points(last.player) - last.match.points(last.player)


@pytest.mark.parametrize("way", WAYS)
def test_a_line_earns_the_points_that_its_sentence_gives(way):
    checked = 0
    for game, decision, verdict in reviewed(way):
        reason = verdict.reason
        if reason.why in (*CLEARS, *SET_UPS) and all(step.blocks for step in reason.line):
            view, move, earned = last_step(game, decision, reason)
            points = reason.figures[CLEARS.get(reason.why, 1)]
            assert view.outcome(move).points == points
            assert earned >= points  # dropping the piece, or a target that was out of sight, may add some
            assert len(reason.cells) == view.outcome(move).passes
            checked += 1
    assert checked


@pytest.mark.parametrize("way", WAYS)
def test_a_trigger_is_a_block_of_the_lines_last_step_with_its_colour(way):
    reasons = [(each.view(), verdict.reason) for _, each, verdict in reviewed(way) if verdict.reason.trigger]
    assert reasons
    for view, reason in reasons:
        assert reason.why in SET_UPS
        assert reason.trigger in [(view.colour_name(code), x, y) for x, y, code in reason.line[1].blocks]


@pytest.mark.parametrize("way", WAYS)
def test_a_mistake_names_another_move_and_few_get_the_general_sentence(way):
    flagged = [each[1:] for each in reviewed(way) if each[2].grade in ("mistake", "blunder")]
    assert flagged
    for decision, verdict in flagged:
        best = decision.view().placements(0)[verdict.best]
        assert best != decision.played
        assert verdict.reason.line[0] in (Step.of(best), Step.of(decision.played))
        assert 0 <= verdict.sure_loss <= verdict.loss
    assert sum(verdict.reason.why in GENERAL for _, verdict in flagged) <= 0.15 * len(flagged) + 1


def test_holes_are_counted_on_the_settled_boards_of_both_moves():
    def holes(board):
        tops = [len(board.column(x).rstrip(b"\0")) for x in range(board.width)]
        return {(x, y) for x, top in enumerate(tops) for y in range(top) if not board[x, y]}

    covered = [(each, v) for way in WAYS for _, each, v in reviewed(way) if v.reason.why == "covered"]
    assert covered
    for decision, verdict in covered:
        view = decision.view()
        own, best = (
            holes(view.preview(each).board) for each in (decision.played, view.placements()[verdict.best])
        )
        assert verdict.reason.figures == tuple(
            max(0, len(each) - len(holes(view.board))) for each in (own, best)
        )
        assert set(*verdict.reason.cells) == own - holes(view.board)


def test_a_hint_never_praises_a_move_that_ends_the_game():
    view = from_position("chroma", {"board": ["P G P G P G"] * 12}).match.view()
    assert review.reason_for(view, view.placements()[0]).why == "lost_anyway"
