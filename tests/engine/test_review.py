"""The review finds each player's moves, and grades them from what was in sight.

It shares the hard bot's evaluator, so that bot's grades prove little. These tests use moves whose worth is
known in some other way.
"""

import pytest

from benchmarks.players import only_space
from chromafall import review
from chromafall.bots import autoplay, make_bot
from chromafall.games import GAMES
from chromafall.games.drop.spheres import FIRE
from chromafall.kernels import Stream
from chromafall.review.accuracy import rate
from chromafall.review.verdict import Rating
from chromafall.search import suggest
from helpers import from_position, mash, new_session

NO_HELP = {"ink": 0, "rerolls": 0, "swapped": True}  # nothing but steering is left in Chroma Drop
# Each of these has a position, the blocks of a move that scores well, and those of one that spoils it.
# Tetcolor and Duo have none, since making a chain longer may be better there than setting it off.
CHANCES = {
    "chroma": (
        {"board": ["R R R R . ."] * 2, "pieces": ["R R/R R"], "targets": ["R", "G", "Y"], **NO_HELP},
        {(4, 0, 1), (4, 1, 1), (5, 0, 1), (5, 1, 1)},
        {(3, 2, 1), (3, 3, 1), (4, 2, 1), (4, 3, 1)},
    ),
    "drop": (
        {"board": [". I I . . . . .", ". F F I . . . ."], "hands": [["F"], []], "turn": 0, "bag": 0},
        {(0, 0, FIRE)},
        {(7, 0, FIRE)},
    ),
}
# In each of these, one column is so tall that a block on top of it loses the game.
TALL_COLUMNS = {
    "tetcolor": {"board": [f". . . {'RBY'[y % 3]} . . ." for y in range(15)], "pieces": ["G", "G"]},
    "duo": {"board": [f". . . . {'RBY'[y % 3]} . . . . ." for y in range(23)], "pieces": ["G", "G"]},
    "chroma": {"board": ["P . . . . ."] * 12, "pieces": ["R R"]},
    "drop": {"board": ["H . . . . . . ."] * 12, "turn": 0},
}


def verdicts(session, player=0):
    return [review.judge(session.spec, each) for each in review.decisions(session, player)]


def verdict_on(session, blocks):
    """Play the move that puts down these blocks, and return its verdict."""
    session.play(next(each for each in session.match.view().placements() if set(each.blocks) == blocks))
    [verdict] = verdicts(session)
    return verdict


@pytest.mark.parametrize("game", TALL_COLUMNS)
def test_a_move_that_loses_the_game_needlessly_is_a_blunder(game):
    session = from_position(game, TALL_COLUMNS[game])
    view = session.match.view()
    session.play(next(each for each in view.placements() if view.preview(each).over))
    assert session.over
    [verdict] = verdicts(session)
    assert verdict.grade == "blunder"
    assert verdict.reason.why == "lost"
    assert not view.preview(view.placements()[verdict.best]).over


@pytest.mark.parametrize("game", CHANCES)
def test_taking_a_plain_chance_is_best(game):
    parts, taking, _ = CHANCES[game]
    assert verdict_on(from_position(game, parts), taking).grade == "best"


@pytest.mark.parametrize("game", CHANCES)
def test_throwing_a_plain_chance_away_is_a_blunder(game):
    parts, _, spoiling = CHANCES[game]
    assert verdict_on(from_position(game, parts), spoiling).grade == "blunder"


def test_a_missed_chain_is_named_with_its_passes_and_points():
    parts, _, spoiling = CHANCES["drop"]
    verdict = verdict_on(from_position("drop", parts), spoiling)
    assert verdict.reason.why == "missed_chain"
    assert verdict.reason.figures == (2, 300 + 600, 0)


@pytest.mark.parametrize("game", ["tetcolor", "duo", "chroma", "drop"])
def test_passing_up_a_large_score_in_a_real_game_is_a_mistake_or_worse(game):
    session = new_session(game, 6, **({"mode": "training"} if game == "drop" else {}))
    for move in range(90):
        view, player = session.match.view(), session.match.to_move()[0]
        placement = make_bot("hard", session.spec, 0, player)(view)
        if move > 5 and player == 0 and view.outcome(placement).points >= 1100:
            scoreless = [each for each in view.placements() if each.blocks and not view.outcome(each).passes]
            if scoreless:
                break
        session.play(placement)
    else:
        pytest.fail("no large score came up")
    session.play(max(scoreless, key=lambda each: min(block.y for block in each.blocks)))  # atop the stack
    assert review.judge(session.spec, review.decisions(session, 0)[-1]).grade in ("mistake", "blunder")


@pytest.mark.parametrize(
    ("values", "played", "rating"),
    [
        ([0, 0, 12], 2, (1, 2.828)),  # the root of 12 - 4
        ([0, 4, 8], 1, (0, 2)),
        ([0, 4, 8], 0, (-1, 2)),
        ([-900, 99, 100, 101], 0, (-1, 15.843)),  # one fatal move counts no more than another bad one
        ([7, 7, 7], 1, (0, 0)),
    ],
)
def test_a_move_is_rated_between_the_mean_move_and_the_best(values, played, rating):
    assert rate(values, played) == rating


@pytest.mark.parametrize(
    ("ratings", "scoring", "safety"),
    [
        ([], 100, 100),
        ([((1, 3), (0, 1)), ((0, 1), (1, 1))], 75, 50),
        ([((-1, 2), (0.5, 2))], 0, 50),
        ([((0.2, 2), (0, 0))], 20, 20),  # where nothing was at risk, Safety is not a free 100
    ],
)
def test_accuracy_follows_the_formula_in_the_manual(ratings, scoring, safety):
    made_up = [review.Verdict("good", 0, review.Reason("less"), *map(Rating._make, both)) for both in ratings]
    assert review.accuracy(made_up) == (scoring, safety)
    assert review.accuracy(made_up).overall == max(scoring, safety)


@pytest.mark.parametrize("game", GAMES)
def test_idle_and_random_play_rate_far_below_sensible_play(game):
    def accuracy_of(bot):
        all_verdicts = []
        for seed in range(1, 4):
            session = new_session(game, seed, **({"mode": "training"} if game == "drop" else {}))
            autoplay(session, bot, 25)
            all_verdicts += verdicts(session)
        return review.accuracy(all_verdicts).overall

    assert max(accuracy_of(only_space), accuracy_of("random")) < 30 < 60 < accuracy_of("medium")


def test_moves_that_come_to_the_same_thing_are_all_best():
    parts = {"board": [". . . F F . . ."], "hands": [["F"]], "turn": 0, "bag": 0}
    either_end = [verdict_on(from_position("drop", parts, mode="training"), {(x, 0, FIRE)}) for x in (2, 5)]
    assert [verdict.grade for verdict in either_end] == ["best", "best"]


def test_the_one_move_that_scores_is_an_only_move():
    parts, taking, _ = CHANCES["drop"]
    assert "only_move" in verdict_on(from_position("drop", parts), taking).marks


def test_a_game_that_is_lost_anyway_earns_neither_praise_nor_blame():
    board = [" ".join("PG"[(x + y) % 2] for x in range(6)) for y in range(12)]
    session = from_position("chroma", {"board": board, "pieces": ["R R"], **NO_HELP})
    autoplay(session, "random", 1)
    [verdict] = verdicts(session)
    assert (verdict.grade, verdict.reason.why, verdict.marks) == ("good", "lost_anyway", ())
    assert verdict.scoring.weight == verdict.safety.weight == 0


def test_a_duel_is_judged_by_the_margin_so_a_clear_handed_over_is_a_mistake():
    parts = {"board": [". . . . . . . F"], "hands": [["F"], ["F"]], "turn": 0, "bag": 0}
    verdict = verdict_on(from_position("drop", parts), {(6, 0, FIRE)})
    assert verdict.grade in ("mistake", "blunder")
    assert verdict.reason.why == "handed"
    assert verdict.reason.figures == (1, 300, 0)
    assert [step.player for step in verdict.reason.line] == [0, 1]


def test_leaving_the_rival_nothing_but_an_overflow_is_best():
    board = ["H H H H H H H .", *["H H H H H H H H"] * 11]
    parts = {"board": board, "hands": [["F", "surge"], ["I"]], "turn": 0, "bag": 0, "points": [0, 5000]}
    assert verdict_on(from_position("drop", parts), {(7, 11, FIRE)}).grade == "best"


def test_a_reroll_is_graded_and_takes_the_number_of_the_move_that_follows():
    session = new_session("chroma", 1, clock="untimed")
    session.act("reroll")
    session.act("hard_drop")
    reroll, move = review.decisions(session, 0)
    assert (reroll.played.is_reroll, reroll.number, move.number) == (True, 1, 1)
    assert review.judge(session.spec, reroll).grade != "best"


@pytest.mark.parametrize(("game", "options"), [("duo", {}), ("chroma", {}), ("drop", {"bumpers": "on"})])
def test_every_move_of_a_careless_game_is_found_once(game, options):
    session = new_session(game, 5, **options)
    list(mash(session, 5, 120))
    session.advance(session.match.time + 31_000)
    found = [each for seat in range(session.seat_count) for each in review.decisions(session, seat)]
    assert sum(not each.played.is_reroll for each in found) == session.match.moves


@pytest.mark.parametrize("game", ["tetcolor", "duo", "chroma", "drop"])
def test_what_was_not_yet_shown_changes_no_grade(game):
    session, other = new_session(game, 8), new_session(game, 9).match.playfields[0]
    autoplay(session, "random", 8)
    decisions = review.decisions(session, 0)
    assert decisions
    for decision in decisions:
        match = decision.match.clone()
        playfield = match.playfields[0]
        if game == "drop":
            playfield.bag = playfield.bag._replace(
                spheres=playfield.bag.spheres[::-1], stream=other.bag.stream
            )
        else:
            playfield.dealer, playfield.target_stream = other.dealer, Stream(1)
        assert session.digest(match) != session.digest(decision.match)
        verdict = review.judge(session.spec, decision)
        assert review.judge(session.spec, decision._replace(match=match)) == verdict


def test_a_followed_hint_is_best_even_when_it_was_asked_for_after_wasting_ink():
    session = new_session("chroma", 1, clock="untimed")
    for _ in range(6):
        for action in ["recolour"] * 3:
            session.act(action)
        session.note_hint()
        while not (hint := suggest(session.spec, session.match.view(), 0)).blocks:
            session.play(hint)
        session.play(hint)
    assert {verdict.grade for verdict in verdicts(session)} == {"best"}


def test_the_sand_timers_move_is_not_graded():
    duel = from_position("drop", {"turn": 0}, timer="on")
    duel.advance(32_000)
    assert duel.match.moves == 1
    assert review.decisions(duel, 0) == []


def test_a_move_too_soon_after_anothers_is_not_graded():
    sprint = new_session("drop", mode="sprint", players=2)
    for time, seat in (1000, 0), (1499, 1), (3000, 0), (3500, 1):
        sprint.advance(time)
        sprint.act(f"release 1 {seat + 1}", seat)
    assert [len(review.decisions(sprint, seat)) for seat in (0, 1)] == [2, 1]


@pytest.mark.parametrize(
    ("actions", "grade", "why", "figures"),
    [
        (["release 1 3"], "best", "solves", ()),
        (["release 1 8"], "mistake", "longer", (1, 4)),
        (["release 5 8"], "blunder", "spoilt", (1,)),
        (["release 5 8", "release 1 3"], "good", "no_way", ()),
    ],
)
def test_a_puzzles_move_is_judged_by_the_solution_and_not_by_points(actions, grade, why, figures):
    parts = {"board": ["F F . . . . . ."], "hand": ["F", "F", "F", "F", "I"], "target": 1}
    session = from_position("drop", parts, mode="puzzle")
    for action in actions:
        session.act(action)
        session.wait_for_move()
    *earlier, verdict = verdicts(session)
    assert len(earlier) == len(actions) - 1
    assert verdict.grade == grade
    assert verdict.reason.why == why
    assert verdict.reason.figures == figures


def test_a_piece_that_is_painted_and_then_held_is_judged_with_the_ink_that_is_left():
    session = new_session("chroma", 1, clock="untimed")
    for action in "recolour", "hold", "hard_drop":
        session.act(action)
    [decision] = review.decisions(session, 0)
    assert decision.view().inventory.swapped
    assert decision.played.first == ()
