"""The engine's reasons, in words."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from chromafall.review import Verdict


def sentence(why: str, figures: Sequence[int]) -> str:
    words = {
        "sets_up": QCoreApplication.translate("Review", "It sets up a chain of {0}."),
        "chains": QCoreApplication.translate("Review", "It starts a chain of {0}, for {1} points."),
        "clears": QCoreApplication.translate("Review", "It clears for {0} points."),
        "survives": QCoreApplication.translate("Review", "It does best in a dangerous position."),
        "prepares": QCoreApplication.translate("Review", "It leaves the most for the next moves."),
        "lost": QCoreApplication.translate(
            "Review", "This move ended the game, and the best one would not have."
        ),
        "risked": QCoreApplication.translate(
            "Review",
            "This move soon lost the game in {0}% of the futures tried, and the best one in {1}%.",
        ),
        "missed_chain": QCoreApplication.translate(
            "Review", "A chain of {0} was there for {1} points, and this move earned {2}."
        ),
        "missed_clear": QCoreApplication.translate(
            "Review", "A clear was there for {0} points, and this move earned {1}."
        ),
        "killed": QCoreApplication.translate("Review", "This move killed more rows than the best one."),
        "cashed_in": QCoreApplication.translate(
            "Review", "This move cleared early, where the best one builds towards a chain of {0}."
        ),
        "missed_set_up": QCoreApplication.translate(
            "Review", "The best move builds towards a chain of {0}, and this one does not."
        ),
        "buried": QCoreApplication.translate(
            "Review", "This move buried a bomb that the best one leaves open."
        ),
        "covered": QCoreApplication.translate("Review", "This move covered more gaps than the best one."),
        "less": QCoreApplication.translate(
            "Review", "The best move was worth about {0} more over the next few."
        ),
    }
    return words[why].format(*(QLocale().toString(float(figure), "f", 0) for figure in figures))


def grade_name(grade: str) -> str:
    return {
        "best": QCoreApplication.translate("Review", "Best"),
        "good": QCoreApplication.translate("Review", "Good"),
        "mistake": QCoreApplication.translate("Review", "Mistake"),
        "blunder": QCoreApplication.translate("Review", "Blunder"),
    }[grade]


def explained(verdict: Verdict) -> str:
    return sentence(verdict.why, verdict.figures)
