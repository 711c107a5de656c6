"""`chromafall puzzles` lists a game's puzzles."""

import argparse

import msgspec

from chromafall.games import GAMES, drop
from chromafall.games.drop.options import FULL_PUZZLES
from chromafall_app.cli.common import print_json


def run(call: argparse.Namespace) -> int:
    puzzles = GAMES[call.game].puzzles() if call.game else drop.DROP.puzzles()[:FULL_PUZZLES]
    listed = msgspec.to_builtins(puzzles)
    if call.json:
        print_json(listed)
        return 0
    for number, each in enumerate(listed, 1):
        name, moves, ideas = each["name"], len(each["solution"]), ", ".join(each["ideas"])
        print(f"{number:2}  {name:18} target {moves:2}  {ideas}".rstrip())
    return 0
