"""This module picks the moments of a game that are worth showing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from chromafall.board import Cell
from chromafall.core.match import Match
from chromafall.core.view import View
from chromafall.events import Event
from chromafall.playback import Moment, Playback
from chromafall.review.decisions import Decision
from chromafall.review.kinds import kind_of
from chromafall.review.verdict import Verdict
from chromafall.session import Session

KEY_MOMENTS = 3
TRIED = 20  # of the moves that scored most, since points for dropping are no clear
Kind = Literal["best", "missed", "turning_point", "mistake", "good", "last"]


class BestMove(NamedTuple):
    """The best move is the one whose clear earned the most."""

    number: int  # among every seat's moves, from 1
    points: int
    passes: int
    view: View  # with the board as it stood just before the first pass
    cells: tuple[Cell, ...]  # which that pass cleared


def best_move(session: Session, player: int | None = None) -> BestMove | None:
    """Return one player's best move, or anyone's. If nothing was cleared there is none."""
    playback = Playback(session)
    seats = range(session.seat_count) if player is None else [player]
    matches = [*(node.match for node in playback.line), session.match]
    earned = [
        max((new.points(seat) - old.points(seat), seat) for seat in seats) for old, new in pairwise(matches)
    ]
    found: list[BestMove] = []
    for index in sorted(range(len(earned)), key=lambda index: -earned[index][0])[:TRIED]:
        points, seat = earned[index]
        if points > max((each.points for each in found), default=0):
            found += filter(None, _clears(playback, index + 1, seat))
    return max(found, key=lambda each: each.points, default=None)


def move_span(playback: Playback, first: int, last: int) -> tuple[Moment, Moment]:
    """Return where one move begins and where another has played out. Both count from 1."""
    return playback.moves[first - 1], [*playback.moves, playback.last][last]


def _clears(playback: Playback, number: int, seat: int) -> Iterator[BestMove | None]:
    """Yield each of a seat's moves in one step of the line, which with two boards may hold several."""
    start, end = move_span(playback, number, number)
    playback.seek(start)
    match, playfield = playback.match, playback.match.playfield_of(seat)
    before, events = match.clone(), list[Event]()
    for step in playback.steps(end):
        events += (event for event in step if event.playfield == playfield.index)
        has_played_out = playfield.moves > before.playfield_of(seat).moves and playfield.to_move()
        if has_played_out and len(match.playfields) > 1:
            yield _clear(number, seat, before, match, events)
            before, events = match.clone(), []
    yield _clear(number, seat, before, match, events)


def _clear(number: int, seat: int, before: Match, after: Match, events: Sequence[Event]) -> BestMove | None:
    view = before.view(seat)
    for event in events:
        if event.is_pass and (cells := tuple((x, y) for x, y, code in event.changes() if not code)):
            passes = sum(after.playfield_of(seat).chains) - sum(before.playfield_of(seat).chains)
            return BestMove(number, after.points(seat) - before.points(seat), passes, view, cells)
        view = replace(view, board=view.board.changed(event.changes()))
    return None


class KeyMoment(NamedTuple):
    """A key moment is one of a player's decisions, with why it was picked."""

    kind: Kind
    place: int  # among the decisions
    points: int  # that it earned at once


def key_moments(decisions: Sequence[Decision], verdicts: Sequence[Verdict]) -> list[KeyMoment]:
    """Pick the best move, the greatest miss and the turning point. Others stand in where there are none."""
    places = range(len(verdicts))
    points = [decision.view().outcome(decision.played).points for decision in decisions]
    clears = sorted((place for place in places if points[place] > 0), key=lambda place: -points[place])
    sound = [place for place in clears if not verdicts[place].is_error]
    errors = sorted((place for place in places if verdicts[place].is_error), key=lambda p: -verdicts[p].loss)
    missed = [place for place in errors if kind_of(verdicts[place]) == "missed_clear"]
    # The turning point is where the most Safety was given up.
    risky = sorted(errors, key=lambda p: (verdicts[p].safety.share - 1) * verdicts[p].safety.weight)
    picked: dict[int, Kind] = {}
    wanted: list[tuple[Kind, Sequence[int]]] = [("best", sound), ("missed", missed), ("turning_point", risky)]
    wanted += [("mistake", errors)] * KEY_MOMENTS
    wanted += [("good", sound)] * KEY_MOMENTS
    wanted += [("last", places[-1:])]
    for kind, choices in wanted:
        place = next((place for place in choices if place not in picked), None)
        if place is not None and len(picked) < KEY_MOMENTS:
            picked[place] = kind
    return [KeyMoment(kind, place, points[place]) for place, kind in picked.items()]
