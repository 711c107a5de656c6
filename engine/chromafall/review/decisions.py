"""This module finds the moves that a player chose in a game, each with what was in sight."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from chromafall.core.match import Match
from chromafall.core.playfield import Playfield
from chromafall.core.view import REROLL, Placement, View
from chromafall.playback import Moment, Playback
from chromafall.session import Session

# Where all play at once, a move made sooner than this after a change was meant for the board before.
REACTION_TIME = 500


class Decision(NamedTuple):
    """A decision is a move that a player made, with the game as it stood before."""

    moment: Moment  # when it was there to be made
    match: Match
    player: int
    played: Placement
    hints: tuple[Match, ...]
    number: int = 1  # among this player's moves; a reroll has that of the move which follows it
    chosen: bool = True  # False if the game made the move, or the board changed too late to be seen

    def view(self) -> View:
        return self.match.view(self.player)


def decisions(session: Session, player: int) -> list[Decision]:
    """Return the moves that one player chose, which are those that a review judges."""
    found, number = [], 1
    for decision in _moves_on(Playback(session), session.match.playfield_of(player).index):
        if decision.player == player and decision.chosen:
            found.append(decision._replace(number=number))
            number += not decision.played.is_reroll
    return found


def history(session: Session, since: Moment | None = None, beside: int | None = None) -> list[Decision]:
    """Return every seat's moves and rerolls in order, numbered together.

    With `beside`, they are only those on that player's playfield.
    """
    found, number = list[Decision](), 1
    for playfield in session.match.playfields if beside is None else [session.match.playfield_of(beside)]:
        playback = Playback(session)
        playback.seek(since or playback.first)
        found += _moves_on(playback, playfield.index)
    found.sort(key=lambda decision: decision.moment)
    for index, decision in enumerate(found):
        found[index] = decision._replace(number=number)
        number += not decision.played.is_reroll
    return found


def _moves_on(playback: Playback, index: int) -> Iterator[Decision]:
    """Yield the moves of everyone who plays on one playfield, from where the playback is."""
    session, playfield = playback.session, playback.match.playfields[index]
    moment, before, commands = playback.now, playback.match.clone(), session.commands()
    key, moves, given = _decision_key(playfield), playfield.moves, moment.commands
    at_once = bool(session.spec.bot_pace(session.options))
    changed_at, changed_by = -REACTION_TIME, None
    for events in playback.steps(playback.last):
        now, player, earlier = playback.now, None, before.playfields[index]
        rerolled = now.commands > given and commands[given].action == REROLL
        if (playfield.moves != moves or (rerolled and _decision_key(playfield) != key)) and earlier.to_move():
            player = commands[given].player if now.commands > given else earlier.to_move()[0]
            since = commands[moment.commands : now.commands]
            actions = [command.action for command in since if command.player == player]
            surprised = at_once and changed_by != player and now.time < changed_at + REACTION_TIME
            chosen = not (surprised or any(event.is_forced_move for event in events))
            if played := before.view(player).placement_made(player, actions, events):
                node = playback.line[bisect_right(playback.moves, moment) - 1]
                yield Decision(moment, before, player, played, node.hints, chosen=chosen)
        moves, given = playfield.moves, now.commands
        if playfield.board != earlier.board:
            changed_at, changed_by = now.time, player
        if _decision_key(playfield) != key:
            moment, before, key = now, playback.match.clone(), _decision_key(playfield)


def _decision_key(playfield: Playfield) -> object:
    """Return a value that changes whenever a decision begins anew."""
    return playfield.moves, playfield.board.cells, playfield.to_move(), playfield.decision_key()
