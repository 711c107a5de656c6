"""In a puzzle, a move is judged by the way out that it leaves."""

from chromafall.core.view import Placement, View
from chromafall.review.verdict import Grade, Rating, Reason, Step, Verdict

LOSSES = {"mistake": 250, "blunder": 750}  # these stand in for points
RATINGS = {"best": Rating(1, 1), "good": Rating(), "mistake": Rating(0.5, 1), "blunder": Rating(0, 1)}


def judge_by_goal(view: View, played: Placement) -> Verdict:
    solution = view.shortest_solution()
    own = solution.moves if solution and solution.first == played else view.moves_to_solve(played)

    def verdict(grade: Grade, best: Placement, why: str, *figures: int) -> Verdict:
        index, loss = view.placements(played.player).index(best), LOSSES.get(grade, 0)
        reason = Reason(why, figures, (Step.of(best),), view.cleared(best))
        return Verdict(grade, index, reason, RATINGS[grade], RATINGS[grade], loss, loss, in_points=False)

    if own and not (solution and solution.moves < own):
        return (
            verdict("best", played, "on_the_way", own - 1) if own > 1 else verdict("best", played, "solves")
        )
    if not solution:
        return verdict("good", played, "no_way")
    if own:
        return verdict("mistake", solution.first, "longer", solution.moves, own)
    return verdict("blunder", solution.first, "spoilt", solution.moves)
