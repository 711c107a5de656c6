"""This module plays a reason's line out, as a game that can be watched."""

from collections.abc import Sequence
from itertools import chain

from chromafall.bots import THINKING_TIME
from chromafall.core.start import Start
from chromafall.review.decisions import Decision
from chromafall.review.verdict import Step
from chromafall.session import Session


def play_line(game: Session, decision: Decision, line: Sequence[Step], *, imagined: bool = False) -> Session:
    """Return a new game that starts at a decision, in which the line has been played."""
    position = decision.match.position(decision.player)
    if imagined:
        position = decision.view().with_trigger_next(position, line[1].blocks[0])
    session = Session(game.spec, game.seed, game.options, Start(position))
    for step in line:
        while not session.over and step.player not in session.match.to_move() and (due := session.deadline()):
            session.advance(due)
        wait = session.match.time + THINKING_TIME
        session.advance(min(wait, (session.deadline() or wait + 1) - 1))
        placements = session.match.view(step.player).placements(step.player)
        same = [each for each in placements if Step.of(each) == step]
        # A sphere that was drawn meanwhile may have moved the rest of the queue along.
        alike = (each for each in placements if step.blocks and each.blocks == step.blocks)
        if not (placement := next(chain(same, alike), None)):
            break  # something that was out of sight came in between
        session.play(placement)
    return session
