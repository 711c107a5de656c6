"""Several commands share these helpers for reading their arguments and printing their results."""

import argparse
import json
from pathlib import Path

from chromafall import BadOption, BadReplay
from chromafall.core.options import Options, check_options, salvage_options
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall.session import Session
from chromafall_app.cli.own_bots import load_bot
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest

PERSON = "person"


def request_from(call: argparse.Namespace, usual: Options | None = None) -> GameRequest:
    """`usual` options stand for those that no flag gives, as far as they still apply."""
    spec = GAMES[call.game]
    given = {name: value for name in call.option_names if (value := getattr(call, name)) is not None}
    if usual:
        given = salvage_options(spec.options, {**usual, **given}) | given
    try:
        options = check_options(spec.id, spec.options, given)
    except BadOption as error:
        call.wrong_call(str(error))
    return GameRequest(spec, options, call.seed, call.daily)


def seats_from(call: argparse.Namespace, request: GameRequest) -> list[Seat]:
    """Return the first seat, which is a person's without `--bot`, and whoever `--against` seats."""
    if call.against and request.spec.seat_count(request.options) == 1:
        call.wrong_call("--against is for a game of several seats, such as --mode versus")
    first = Seat("bot", load_bot(call.bot)) if call.bot else Seat()
    if not call.against:
        return [first]
    return [first, Seat() if call.against == PERSON else Seat("bot", load_bot(call.against))]


def facts(session: Session) -> dict[str, object]:
    game = {
        "game": session.spec.id,
        "options": session.spec.stated_options(session.options),
        "seed": session.seed,
    }
    return {**game, **session.result(), "board": session.match.board.rows()}


def summary(session: Session) -> str:
    options = ", ".join(
        f"{name} {value}" for name, value in session.spec.notable_options(session.options).items()
    )
    match = session.match
    return f"{session.spec.id} ({options}), seed {session.seed}: score {match.score}, moves {match.moves}"


def print_json(value: object) -> None:
    # Flushed, so that a program can talk to us line by line through pipes.
    print(json.dumps(value), flush=True)


def read_played_game(path: Path) -> PlayedGame:
    try:
        return PlayedGame.read(path)
    except BadReplay as error:
        raise BadReplay(f"{path}: {error}") from error
