"""Grading a game's moves, from what the player could see at each. Unstable."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import exp
from typing import Literal, NamedTuple

import msgspec

from chromafall.games.spec import Facts, Placement, Spec, State
from chromafall.playback import Moment, Playback
from chromafall.search import CORES, Line, suggest, weigh
from chromafall.session import Session

BLUNDER = 3  # times a mistake's loss
SURE = 2  # standard errors that a loss must pass a threshold by
RISKIER = 15  # percent

Grade = Literal["best", "good", "mistake", "blunder"]


class Decision(NamedTuple):
    moment: Moment  # when it was there to be made
    state: State
    player: int
    played: Placement
    hinted: tuple[State, ...]


class Verdict(msgspec.Struct, frozen=True):
    grade: Grade
    loss: int
    sure_loss: int  # what is left of it beyond the search's noise
    best: int  # the place of the best move among the view's placements
    why: str  # the fact that most sets the two apart, and its figures
    figures: tuple[int, ...] = ()


def decisions(session: Session, player: int) -> list[Decision]:
    return [decision for decision in _decisions(session) if decision.player == player]


def _decisions(session: Session) -> Iterator[Decision]:
    playback, commands, line = Playback(session), session.commands(), session.line()
    moment, state = playback.now, playback.state.clone()
    sight, moves, given = _sight(state), state.moves, 0
    for events in playback.steps(playback.last):
        now = playback.state
        if now.moves != moves and state.to_move():
            commanded = playback.now.commands > given
            player = commands[given].player if commanded else state.to_move()[0]
            actions = [
                each.action
                for each in commands[moment.commands : playback.now.commands]
                if each.player == player
            ]
            if played := state.view().placement_made(player, actions, events):
                yield Decision(
                    moment, state, player, played, line[bisect_right(playback.moves, moment) - 1].hinted
                )
        moves, given = now.moves, playback.now.commands
        if _sight(now) != sight:
            moment, state, sight = playback.now, now.clone(), _sight(now)


def _sight(state: State) -> object:
    """A decision begins anew whenever this changes."""
    return state.moves, state.board.cells, state.to_move(), state.news()


def judge(spec: Spec, decision: Decision, threads: int = CORES) -> Verdict:
    view, player, played = decision.state.view(), decision.player, decision.played
    placements = view.placements(player)
    lines = weigh(spec, view, player, spec.mind.hard, keep=played, threads=threads)
    best, own = lines[0], next(line for line in lines if line.placement == played)
    loss, error = own.loss_against(best)
    if loss <= 0 or _was_advised(spec, decision):
        why, figures = reason_for(own, view.facts(played))
        return Verdict("best", 0, 0, placements.index(played), why, figures)
    sure, mistake = max(0, loss - SURE * error), spec.mind.mistake
    grade: Grade = "blunder" if sure >= BLUNDER * mistake else "mistake" if sure >= mistake else "good"
    why, figures = _difference(best, view.facts(best.placement), own, view.facts(played), loss)
    return Verdict(grade, loss, sure, placements.index(best.placement), why, figures)


def _was_advised(spec: Spec, decision: Decision) -> bool:
    played, player = decision.played, decision.player
    for state in decision.hinted:
        if player in state.to_move():
            advised = suggest(spec, state.view(), player).placement
            if advised.blocks == played.blocks and (advised.blocks or advised == played):
                return True
    return decision.state.view().known_best(search=False) == played


def reason_for(line: Line, facts: Facts) -> tuple[str, tuple[int, ...]]:
    """Why a move is the best."""
    if line.chain > max(1, facts.passes):
        return "sets_up", (line.chain,)
    if facts.passes:
        return ("chains", (facts.passes, facts.points)) if facts.passes > 1 else ("clears", (facts.points,))
    return ("survives", ()) if line.risk else ("prepares", ())


def _difference(best: Line, better: Facts, own: Line, did: Facts, loss: int) -> tuple[str, tuple[int, ...]]:
    differences: list[tuple[bool, str, tuple[int, ...]]] = [
        (did.loses > better.loses, "lost", ()),
        (own.risk >= best.risk + RISKIER, "risked", (own.risk, best.risk)),
        (
            better.passes > max(1, did.passes) and better.points > did.points,
            "missed_chain",
            (better.passes, better.points, did.points),
        ),
        (did.kills > better.kills, "killed", ()),
        (
            bool(better.passes) and better.points >= did.points + loss // 2 > did.points,
            "missed_clear",
            (better.points, did.points),
        ),
        (
            best.chain > max(1, own.chain),
            "cashed_in" if did.passes > better.passes else "missed_set_up",
            (best.chain,),
        ),
        (did.buries > better.buries, "buried", ()),
        (did.covers > better.covers, "covered", ()),
    ]
    return next(((why, figures) for true, why, figures in differences if true), ("less", (loss,)))


def accuracy(spec: Spec, verdicts: Sequence[Verdict]) -> float:
    """From 0 to 100. Half of a move's loss counts only as far as it is beyond the noise."""
    shares = [exp(-(each.loss + each.sure_loss) / (1.5 * spec.mind.mistake)) for each in verdicts]
    return round(100 * sum(shares) / len(shares), 1) if shares else 100.0
