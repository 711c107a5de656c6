"""The search ranks moves by the rules and by its evaluator, alike on any machine."""

from statistics import fmean

import pytest

from chromafall.bots import autoplay
from chromafall.core.evaluator import Scales, trained_evaluator
from chromafall.core.spec import Budget
from chromafall.core.start import Start
from chromafall.games import GAMES
from chromafall.kernels import Stream
from chromafall.kernels.search import POINT_VALUE, Evaluator
from chromafall.search import MoveSearch
from chromafall.session import Session
from helpers import from_position, new_session

ROUNDS = [Budget(999, 1, 1, 1), Budget(4, 5, 3, 3)]
WAYS = [
    ("tetcolor", {"edition": "arcade"}),
    ("duo", {"edition": "arcade"}),
    ("chroma", {}),
    ("drop", {"mode": "training"}),
    ("drop", {}),
]


def by_points(view):
    """Return a search whose evaluator has learnt nothing, so that only the points made count."""
    rows = view.search(view.placements()).table_rows
    return MoveSearch(view, view.placements()[0].player, Evaluator(Scales(500, 1000, 10**6, 0, 0), rows))


@pytest.mark.parametrize(("game", "options"), WAYS)
def test_any_number_of_threads_and_any_back_end_give_the_same_values(game, options, kernels, monkeypatch):
    session = new_session(game, 3, **options)
    autoplay(session, "easy", 14)
    view, player = session.match.view(), session.match.to_move()[0]
    wanted = MoveSearch(view, player).rank(ROUNDS)
    folder = type(view).__module__.split(".")[2]
    monkeypatch.setattr(f"chromafall.kernels.{folder}.make_search", getattr(kernels, folder).make_search)
    monkeypatch.setattr("chromafall.core.evaluator.Evaluator", kernels.search.Evaluator)
    evaluator = trained_evaluator.__wrapped__(view.evaluator_name)
    for threads in 2, 5:
        assert MoveSearch(view, player, evaluator).rank(ROUNDS, threads) == wanted


@pytest.mark.parametrize("game", ["tetcolor", "duo"])
def test_the_kernel_lists_and_scores_the_next_piece_as_the_game_does(game):
    session = new_session(game, 2, style="crazy")
    for _ in range(8):
        view = session.match.view()
        search = by_points(view)
        placement = Stream(session.match.moves).pick(search.placements)
        [move] = search.look([search.placements.index(placement)], Budget(1, 1, 1, 1))
        session.play(placement)
        after = session.match.view()
        best_next = max(after.preview(each).score for each in after.placements())
        assert move.points == after.score - view.score + best_next


def test_imagined_pieces_carry_specials_as_often_as_real_ones():
    """Only a special earns some scores. Two lone blocks come first, so that the third piece is imagined."""
    board = ["R R . G G . .", "B Y . Y B . .", "P B . B P . .", "Y P . P Y . ."]

    def view(edition, seed, pieces=()):
        start = Start(GAMES["tetcolor"].position_type.read({"board": board, "pieces": list(pieces)}))
        return Session(GAMES["tetcolor"], seed, {"edition": edition}, start).match.view()

    def real(edition):
        views = (view(edition, seed) for seed in range(1000))
        return [max(each.outcome(move).points for move in each.placements()) for each in views]

    def imagined(edition):
        search = by_points(view(edition, 0, ["O", "O"]))
        [ends] = search.kernel.run(search._evaluator, [6], range(3000), 1, 2)
        return [points // POINT_VALUE for points, _ in ends]

    def share_of_new_scores(scores):
        classic = set(scores("classic"))
        return fmean(score not in classic for score in scores("arcade"))

    assert share_of_new_scores(imagined) == pytest.approx(share_of_new_scores(real), rel=0.4)


def test_the_search_slides_under_an_overhang():
    parts = {"board": ["G B G B . . .", "R R . . . . ."], "pieces": ["R"]}
    session = from_position("tetcolor", parts, edition="classic", style="relax", speed="untimed")
    search = by_points(session.match.view())
    assert search.placements[search.rank([Budget(99, 1, 1, 0)])[0].place].blocks == ((2, 0, 1),)


@pytest.mark.parametrize(("time", "loses"), [(0, False), (11_000, True)])
def test_the_search_sees_the_floor_coming(time, loses):
    session = new_session("drop", mode="sprint", players=1, board=["H . . . . . . ."] * 11)
    session.advance(time)
    search = MoveSearch(session.match.view(), 0)
    filling = [i for i, move in enumerate(search.placements) if (0, 11) in [b[:2] for b in move.blocks]]
    assert {move.risk == 100 for move in search.look(filling, Budget(99, 2, 1, 1))} == {loses}


def test_the_search_follows_the_evaluator_that_it_is_handed():
    view = new_session(board=["R B . . . G Y"]).match.view()
    assert by_points(view).rank(ROUNDS) != MoveSearch(view, 0).rank(ROUNDS)


def test_another_games_evaluator_is_refused():
    with pytest.raises(ValueError, match="another game"):
        MoveSearch(new_session().match.view(), 0, trained_evaluator("chroma")).rank(ROUNDS)


@pytest.mark.parametrize("game", GAMES)
def test_a_tall_stack_is_riskier_than_an_empty_board(game):
    session = new_session(game, 4, **({"mode": "training"} if game == "drop" else {}))

    def risk():
        return min(move.risk for move in MoveSearch(session.match.view(), 0).rank([Budget(999, 1, 1, 0)]))

    at_first = risk()
    while not session.match.view().danger:
        autoplay(session, "random", 1)
    assert risk() > at_first


@pytest.mark.parametrize("part", ["ink", "rerolls"])
def test_chroma_drops_ink_and_rerolls_are_worth_points(part):
    def worth(amount):
        parts = {"board": ["R R Y Y B B"], "pieces": ["R R"], part: amount}
        return (
            MoveSearch(from_position("chroma", parts).match.view(), 0).rank([Budget(999, 1, 1, 0)])[0].points
        )

    assert worth(3) > worth(0)
