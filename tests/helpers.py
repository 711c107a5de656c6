"""These helpers start and play sessions for the tests of both the engine and the app."""

import json
import random
from pathlib import Path

from chromafall.bots import autoplay
from chromafall.core.position import Position
from chromafall.core.start import Start
from chromafall.games import GAMES
from chromafall.session import Session
from chromafall_app.storage.request import GameRequest

HERE = Path(__file__).parent


def cases(game):
    return [json.loads(line) for line in (HERE / f"cases/{game}.jsonl").read_text("utf-8").splitlines()]


def new_session(game="tetcolor", seed=1, board=(), **options):
    return Session(GAMES[game], seed, options, Start(Position(tuple(board))) if board else None)


def from_position(game, parts, **options):
    """Start a session from a position that is given as a dictionary of its parts."""
    spec = GAMES[game]
    return Session(spec, 1, options, Start(spec.position_type.read(parts)))


def dealt(outline, game="duo", codes=None, **settings):
    """Return a session whose first piece has this outline, and these codes if they are given."""
    for seed in range(5000):
        session = new_session(game, seed, **settings)
        piece = session.match.view().hand.piece
        if piece.shape.outline == outline and codes in (None, piece.codes):
            return session
    raise LookupError(outline)


def mash(session, seed, steps):
    """Press keys and wait as a careless player would, with a sound move now and then. Yield the events."""
    rng = random.Random(seed)
    for _ in range(steps):
        if session.over:
            return
        events = session.advance(session.match.time + rng.choice([0, 0, 1, 30, 150, 500, 1300]))
        player = 0
        if session.seat_count > 1:
            player = rng.choice([rng.randrange(session.seat_count), *session.match.to_move()])
        view = session.match.view(player)
        if rng.random() < 0.3 and (placements := view.placements(player)):
            best = max(placements, key=lambda placement: session.spec.easy_rating(view, placement))
            for action in view.actions_for(best):
                events += session.act(action, player)
        else:
            events += session.act(rng.choice(session.spec.actions), player)
        yield events


def kept_game(game="tetcolor", seed=1, *, finish=True, store=None, change=lambda session: None, **request):
    """Save a game of the player's own in the replays folder, and return its writer."""
    from chromafall_app.storage.store import Store  # so that the engine's tests need no Qt

    writer = (store or Store()).begin(GameRequest(GAMES[game], {}, seed, **request))
    autoplay(writer.session, "easy", 16)
    change(writer.session)
    if finish:
        writer.session.end()
    writer.close()
    return writer


def poor_game(game, **request):
    """Keep a game whose last moves were made at random."""
    return kept_game(game, 2, change=lambda session: autoplay(session, "random", 10), **request)
