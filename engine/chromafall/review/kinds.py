"""Mistakes are sorted by their reasons into a few kinds that a player can work on."""

from chromafall.review.verdict import Verdict

OTHER = "other"
_REASONS = {
    "missed_clear": "missed_chain missed_clear missed_points filled",
    "set_up": "missed_set_up",
    "early_clear": "cashed_in",
    "colours": "openings touching pairs wanted joined",
    "holes": "covered pits buried",
    "height": "lost taller safer",
    "gift": "handed",
    "rows": "killed spoilt_row revived two_colours timer",
    "spending": "ink surge prism void rerolled reroll waiting unwanted",
    "way_out": "longer spoilt",
}
_KINDS = {why: kind for kind, reasons in _REASONS.items() for why in reasons.split()}


def kind_of(verdict: Verdict) -> str:
    return _KINDS.get(verdict.reason.why, OTHER)
