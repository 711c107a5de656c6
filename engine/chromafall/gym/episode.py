"""These functions give an episode its seed, and turn it into a game that can be saved."""

import operator

from chromafall.game import Game, fresh_seed
from chromafall.gym.encoding import Encoding
from chromafall.kernels import Stream
from chromafall.log import Command
from chromafall.replay.header import Seat, header_for
from chromafall.session import Session, checked_seed


def episode_seed(given: int | None, last: int | None) -> int:
    """Without a seed, each episode's follows from the last one's, so that a whole run can be repeated."""
    if given is None:
        return fresh_seed() if last is None else Stream.named(last, "next episode").state >> 16
    return checked_seed(operator.index(given))


def take(session: Session, encoding: Encoding, player: int, action: int) -> None:
    """Take a legal action as a person would, key by key."""
    for command in encoding.commands(session.match, player, action):
        session.replay(Command(session.match.time, player, command))


def game_of(session: Session) -> Game:
    return Game._of(session.clone(), header_for(session, [Seat("bot")]))
