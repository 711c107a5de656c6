"""Computer players. A bot is a function from a view to one of its placements."""

from collections.abc import Callable

from chromafall.errors import BadOption, one_of, quoted
from chromafall.games.spec import Placement, Spec, View
from chromafall.kernels import Stream
from chromafall.session import Session

Bot = Callable[[View], Placement]

THINKING_TIME = 400  # on the game's clock, so that a bot's replay can be watched


def _random(spec: Spec, seed: int, player: int) -> Bot:
    stream = Stream.named(seed, f"bot {player}")
    return lambda view: stream.pick(view.placements(player))


def _easy(spec: Spec, seed: int, player: int) -> Bot:
    return lambda view: max(view.placements(player), key=lambda placement: spec.greed(view, placement))


BOTS = {"random": _random, "easy": _easy}


def make_bot(name: str, spec: Spec, seed: int, player: int = 0) -> Bot:
    if name not in BOTS:
        raise BadOption(f"unknown bot {quoted(name)}: use {one_of(BOTS)}")
    return BOTS[name](spec, seed, player)


def autoplay(session: Session, name: str, moves: int) -> None:
    """Let a bot play every seat, to the end or for so many moves."""
    bots = [make_bot(name, session.spec, session.seed, player) for player in range(session.seats)]
    last = session.state.moves + moves
    session.wait_for_move()
    while not session.over and session.state.moves < last:
        # Stop short of the next deadline: thinking must not cost the bot a row.
        time, due = session.state.time + THINKING_TIME, session.deadline()
        session.advance(time if due is None else min(time, due - 1))
        session.play(bots[session.state.to_move()[0]](session.state.view()))
