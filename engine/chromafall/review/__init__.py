"""A review grades a game's moves from what the player could see. It is no part of the public interface."""

from chromafall.review.accuracy import Accuracy, accuracy
from chromafall.review.decisions import Decision, decisions, history
from chromafall.review.grading import judge, judge_all, rank_moves
from chromafall.review.reasons import reason_for
from chromafall.review.verdict import Reason, Verdict

__all__ = [
    "Accuracy",
    "Decision",
    "Reason",
    "Verdict",
    "accuracy",
    "decisions",
    "history",
    "judge",
    "judge_all",
    "rank_moves",
    "reason_for",
]
