"""A review grades a game's moves from what the player could see. It is no part of the public interface."""

from chromafall.review.accuracy import Accuracy, accuracy
from chromafall.review.decisions import Decision, decisions
from chromafall.review.grading import judge, judge_all
from chromafall.review.lines import play_line
from chromafall.review.reasons import reason_for
from chromafall.review.verdict import Reason, Verdict

__all__ = [
    "Accuracy",
    "Decision",
    "Reason",
    "Verdict",
    "accuracy",
    "decisions",
    "judge",
    "judge_all",
    "play_line",
    "reason_for",
]
