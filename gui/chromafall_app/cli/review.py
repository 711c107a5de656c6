"""`chromafall review` grades every move that one seat made in a replay."""

import argparse

from chromafall import ChromafallError, review
from chromafall.review.verdict import Step
from chromafall_app.cli.common import print_json, read_played_game


def run(call: argparse.Namespace) -> int:
    played = read_played_game(call.file)
    session = played.session
    seat = played.summary().own_seat if call.seat is None else call.seat - 1
    if not 0 <= seat < session.seat_count:
        call.wrong_call(f"this game has seats 1 to {session.seat_count}")
    decisions = review.decisions(session, seat)
    if not decisions:
        raise ChromafallError(f"{call.file}: seat {seat + 1} made no move to review")
    verdicts = review.judge_all(session.spec, decisions)
    judged, accuracy = list(zip(decisions, verdicts, strict=True)), review.accuracy(verdicts)
    moves = [_as_json(*each) for each in judged if not each[0].played.is_reroll]
    if call.json:
        rerolls = [_as_json(*each) for each in judged if each[0].played.is_reroll]
        figures = {"accuracy": accuracy.overall, **accuracy._asdict()}
        print_json({"seat": seat + 1, **figures, "moves": moves, "rerolls": rerolls})
        return 0
    from chromafall_app.i18n.reasons import mark_name, sentence

    for decision, verdict in judged:
        name = "roll" if decision.played.is_reroll else decision.number
        marks = "".join(f"{mark_name(mark)}. " for mark in verdict.marks)
        print(f"{name:>4}  {verdict.grade:8}{verdict.loss:7}  {marks}{sentence(verdict.reason)}")
    print(
        f"accuracy {accuracy.overall:.0f}%, over {len(moves)} moves of seat {seat + 1}:",
        f"scoring {accuracy.scoring:.0f}%, safety {accuracy.safety:.0f}%",
    )
    return 0


def _as_json(decision: review.Decision, verdict: review.Verdict) -> dict[str, object]:
    reason, best = verdict.reason, decision.view().placements(decision.player)[verdict.best]
    return {
        "move": decision.number,
        "time": decision.moment.time,
        "grade": verdict.grade,
        "marks": verdict.marks,
        "loss": verdict.loss,
        "sure_loss": verdict.sure_loss,
        "best": _step_as_json(Step.of(best)),
        "why": reason.why,
        "figures": reason.figures,
        "line": [_step_as_json(step) for step in reason.line],
        "cells": reason.cells,
        "trigger": reason.trigger and {**reason.trigger._asdict(), "imagined": reason.imagined},
    }


def _step_as_json(step: Step) -> dict[str, object]:
    return {"seat": step.player + 1, "first": step.first, "blocks": step.blocks}
