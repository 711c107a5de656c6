"""`chromafall position` gives the code of a replay's position, and `chromafall analyse` ranks its moves."""

import argparse

from chromafall import ChromafallError, Game, review
from chromafall.position_code import write_code
from chromafall_app.cli.common import print_json, read_played_game


def position(call: argparse.Namespace) -> int:
    played = read_played_game(call.file)
    if played.has_secret_positions:
        raise ChromafallError(
            f"{call.file}: a position of a daily that is still open would give its pieces away"
        )
    session = played.session
    matches = [each.match for each in review.history(session) if not each.played.is_reroll]
    if session.match.to_move():
        matches.append(session.match)
    if not 1 <= call.move <= len(matches):
        known = f"it has positions before moves 1 to {len(matches)}" if matches else "it has no moves"
        raise ChromafallError(f"{call.file}: there is no move {call.move}: {known}")
    code = write_code(session.spec, session.options, matches[call.move - 1].position())
    if call.json:
        print_json({"code": code})
    else:
        print(code)
    return 0


def analyse(call: argparse.Namespace) -> int:
    game = Game.from_position("".join(call.code), seed=0)
    moves = game.analyse()
    if call.json:
        listed = [
            {
                "seat": move.player + 1,
                "first": move.first,
                "blocks": move.blocks,
                "points": round(points, 1),
                "risk": round(risk, 2),
            }
            for move, points, risk in moves
        ]
        print_json({"game": game.name, "options": game.options, "board": game.board.rows(), "moves": listed})
        return 0
    print(
        game.board,
        "",
        "    points    risk  move, with cells as (x, y) from 0" if moves else "No move can be made.",
        sep="\n",
    )
    tokens = game.board.grid.tokens
    for move, points, risk in moves:
        blocks = (f"{tokens[code]} at ({x}, {y})" for x, y, code in move.blocks)
        print(f"{points:10.0f} {risk:6.1f}%  {', '.join([*move.first, *blocks])}")
    return 0
