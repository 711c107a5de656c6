"""`chromafall simulate` lets a bot play a game without a window, and prints the result."""

import argparse

from chromafall.bots import BotSeats
from chromafall.errors import BotFailed
from chromafall.replay.writer import save
from chromafall_app.cli.common import facts, print_json, request_from, seats_from, summary


def run(call: argparse.Namespace) -> int:
    request = request_from(call)
    header, session = request.begin(seats_from(call, request))
    failure = None
    try:
        BotSeats(session, {index: seat.name for index, seat in enumerate(header.seats)}).play(call.moves)
    except BotFailed as error:
        failure = error  # which is told once the game so far is saved and shown
    if call.out:
        try:
            save(call.out, header, session)
        except OSError as error:
            raise OSError(error.errno, f"cannot write the replay: {error.strerror}", call.out) from error
    if call.json:
        print_json({**facts(session), "bot": call.bot, "over": session.over})
    else:
        print(session.match.board)
        status = f"game over ({session.match.ending})" if session.over else "still going"
        print(f"{summary(session)}, {status}")
        if session.seat_count > 1:
            print("seats:", ", ".join(map(str, session.match.totals())))
        if isinstance(wins := session.result().get("wins"), list):
            print("rounds:", ", ".join(map(str, wins)))
    if failure:
        raise failure
    return 0
