"""A line is a run of moves through a game's tree: the game itself, a variation, or the judge's advice."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from chromafall.bots import THINKING_TIME
from chromafall.core.start import Start
from chromafall.core.view import Placement
from chromafall.log import Command
from chromafall.playback import Moment, Playback
from chromafall.review.decisions import Decision, history
from chromafall.review.verdict import Reason, Step
from chromafall.search import best_move
from chromafall.session import Session

JUDGES_MOVES = 3  # at least, in the judge's line


class TriedMove(NamedTuple):
    """A tried move is the actions that one player takes, all at one time."""

    time: int
    player: int
    actions: tuple[str, ...]


class Line:
    """A line follows its base game up to a moment, and then has moves of its own. It never changes."""

    def __init__(self, base: Session, start: Moment | None = None, moves: Sequence[TriedMove] = ()) -> None:
        """Without a start it is the base game itself. This raises IllegalMove if a move cannot be made."""
        self.base, self.moves, self.session = base, tuple(moves), base
        self.decisions: list[Decision] = []  # its own; whoever wants a whole game's lists them
        if start:
            self.session = _branch(Playback(base), start)
            for move in moves:
                _make(self.session, move)
            self.decisions = history(self.session, start, moves[0].player if moves else None)
        self.playback = Playback(self.session)
        self.start = start or self.playback.first

    def place_at(self, moment: Moment) -> int:
        """Return the index of the decision that is in hand or playing out, or -1 before the first."""
        return bisect_right(self.decisions, moment, key=lambda decision: decision.moment) - 1

    def with_move(self, moment: Moment, player: int, actions: Sequence[str]) -> "Line":
        """Return the line that follows this one up to a moment, and makes another move there."""
        session = _branch(Playback(self.session), moment)
        move = TriedMove(_time_to_move(session), player, tuple(actions))
        if not self.moves or moment <= self.start:
            return Line(self.base, moment, [move])
        given, kept = self.start.commands, []
        for earlier in self.moves:
            given += len(earlier.actions)
            if given <= moment.commands:
                kept.append(earlier)
        return Line(self.base, self.start, [*kept, move])

    def judges_line(self, moment: Moment, best: Placement, reason: Reason) -> "Line":
        """Return the line that does what a reason says or, if it is about one move, the best few moves."""
        line, steps = self, reason.line if reason.trigger else (Step.of(best),)
        if reason.imagined:  # the trigger is no piece of the real game, so the line has a game of its own
            match, game = _branch(Playback(self.session), moment).match, self.base
            position = match.view(best.player).with_trigger_next(
                match.position(best.player), steps[1].blocks[0]
            )
            line = Line(Session(game.spec, game.seed, game.options, Start(position)))
            moment = line.start
        for number in range(len(steps) if reason.trigger else JUDGES_MOVES):
            session = _branch(Playback(line.session), moment)
            placement = (
                _found(session, steps[number]) if number < len(steps) else _advice(session, best.player)
            )
            if placement is None:
                break
            actions = session.match.view(placement.player).actions_for(placement)
            line = line.with_move(_moment_of(session), placement.player, actions)
            moment = line.playback.last
        return line


def _moment_of(session: Session) -> Moment:
    return Moment(session.match.time, session.cursor.command_count)


def _branch(playback: Playback, moment: Moment) -> Session:
    playback.seek(moment)
    return playback.session.branch(playback.cursor)


def _time_to_move(session: Session) -> int:
    """Let a little time pass, so that the move can be watched, but never enough for anything to happen."""
    wanted = session.match.time + THINKING_TIME
    return max(session.match.time, min(wanted, (session.deadline() or wanted + 1) - 1))


def _make(session: Session, move: TriedMove) -> None:
    for action in move.actions:
        session.replay(Command(move.time, move.player, action))
    session.wait_for_move()


def _found(session: Session, step: Step) -> Placement | None:
    """Return a step's placement, or None if something that was out of sight has come in between."""
    while not session.over and step.player not in session.match.to_move() and (due := session.deadline()):
        session.advance(due)
    placements = session.match.view(step.player).placements(step.player)
    same = (each for each in placements if Step.of(each) == step)
    # A sphere that was drawn meanwhile may have moved the rest of the queue along.
    alike = (each for each in placements if step.blocks and each.blocks == step.blocks)
    return next(chain(same, alike), None)


def _advice(session: Session, beside: int) -> Placement | None:
    for player in session.match.playfield_of(beside).to_move():
        view, spec = session.match.view(player), session.spec
        # Solving a puzzle takes too long to be done again for every move of a line.
        return None if view.has_goal else best_move(view, player, (spec.search_limits.review,))
    return None
