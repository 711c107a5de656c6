"""The parser defines every command and its flags, and takes each game's options from its spec."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from chromafall.core.options import ON, SWITCH, Option
from chromafall.core.puzzle import PUZZLE
from chromafall.errors import one_of, quoted
from chromafall.games import GAMES
from chromafall.log import MAX_SEED
from chromafall_app.cli import (
    card,
    clip,
    palette,
    play,
    player_files,
    positions,
    puzzles,
    resolve,
    review,
    simulate,
    verify,
)
from chromafall_app.cli.common import PERSON
from chromafall_app.cli.own_bots import bot_argument

BOT_NAMES = "random, easy, medium, hard, rival1 to rival8, or FILE.py:FUNCTION"


class Parser(argparse.ArgumentParser):
    """This argument parser reports a wrong call in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    """The `--version` flag looks the version up only when it is given, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *given: object) -> None:
        from chromafall_app.credits import version

        print(f"chromafall {version()}")
        parser.exit()


def make_parser() -> Parser:
    # An abbreviation that works today would break when a later flag shares its start.
    parser = Parser(
        "chromafall", description="Colour puzzles. With no command, opens the window.", allow_abbrev=False
    )
    parser.set_defaults(run=lambda call: play.home())
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, run: Callable[[argparse.Namespace], int], purpose: str) -> argparse.ArgumentParser:
        command: argparse.ArgumentParser = commands.add_parser(
            name, help=purpose, description=purpose, allow_abbrev=False
        )
        command.set_defaults(run=run, wrong_call=command.error)
        return command

    command = add("play", play.run, "go straight into a game")
    _add_game(command)
    command.add_argument("--practice", action="store_true", help="with undo and redo, unranked")
    command.add_argument("--position", metavar="CODE", help="start from this position, unranked")
    command.add_argument("--bot", type=bot_argument(), help=f"watch a bot play in your place: {BOT_NAMES}")
    command.add_argument(
        "--against",
        type=bot_argument(PERSON),
        metavar="BOT",
        help=f"who takes the other seats: a bot, or {PERSON}",
    )
    command.add_argument("--race", type=Path, metavar="FILE", help="play the same pieces beside this replay")

    command = add("open", play.open_file, "import a replay, a card or a palette, or analyse a position")
    command.add_argument("file", metavar="FILE|CODE")

    command = add("resolve", resolve.run, "answer JSON positions, one a line")
    command.add_argument("file", nargs="?", type=Path, metavar="FILE", help="standard input without it")
    command.add_argument("--json", action="store_true", help="the answers are always JSON")

    command = add("simulate", simulate.run, "let a bot play, without waiting for the clock")
    _add_game(command)
    command.add_argument("--bot", type=bot_argument(), required=True, help=BOT_NAMES)
    command.add_argument(
        "--against", type=bot_argument(), metavar="BOT", help="the bot in the other seats, if it is another"
    )
    command.add_argument(
        "--moves", type=_whole_number(10**6), default=1000, metavar="N", help="at most (1000)"
    )
    command.add_argument("--out", type=Path, metavar="FILE", help="write the replay here")
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("verify", verify.run, "play replays through, and check what they claim")
    command.add_argument("files", nargs="+", type=Path, metavar="FILE")
    command.add_argument("--json", action="store_true", help="print a line of JSON for each file")

    command = add("review", review.run, "grade every move of a replay")
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument(
        "--seat", type=_whole_number(99), metavar="N", help="from 1; the first person's without it"
    )
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("position", positions.position, "print the code of a replay's position")
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument(
        "--move", type=_whole_number(10**9), required=True, metavar="N", help="before this one, from 1"
    )
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("analyse", positions.analyse, "rank the moves of a position")
    command.add_argument("code", nargs="+", metavar="CODE")
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("clip", clip.run, "make an animated GIF of a replay's best chain, or of some moves")
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("-o", "--out", type=Path, required=True, metavar="OUT.gif")
    command.add_argument("--from", dest="first", type=_whole_number(10**9), metavar="N", help="from 1")
    command.add_argument(
        "--to", dest="last", type=_whole_number(10**9), metavar="N", help="the last one shown"
    )
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("card", card.run, "make a replay's result card")
    command.add_argument("file", type=Path, metavar="FILE")
    forms = command.add_mutually_exclusive_group(required=True)
    forms.add_argument("-o", "--out", type=Path, metavar="OUT", help="a .png or .svg file")
    forms.add_argument("--text", action="store_true", help="print it, with a grid of emoji")
    command.add_argument("--portrait", action="store_true", help="1080 x 1350, not 1200 x 630")
    command.add_argument("--glyphs", action="store_true", help="in the text, glyphs for coloured squares")
    command.add_argument("--json", action="store_true", help="print JSON")

    verbs = add("palette", palette.list_themes, "rate a palette, or list the themes").add_subparsers(
        required=True, dest="verb"
    )
    check = verbs.add_parser("check", help="read and rate a palette file", allow_abbrev=False)
    check.set_defaults(run=palette.check)
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument(
        "--complete", action="store_true", help="make up what is missing from two colours or more"
    )
    for verb in check, verbs.add_parser("list", help="list the themes", allow_abbrev=False):
        verb.add_argument("--json", action="store_true", help="print JSON")

    command = add("list", player_files.list_replays, "list the player's replays")
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("backup", player_files.back_up, "write all that the player has to one zip")
    command.add_argument("out", type=Path, metavar="OUT.zip")
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("restore", player_files.restore, "merge a backup in, overwriting nothing")
    command.add_argument("file", type=Path, metavar="FILE.zip")
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("puzzles", puzzles.run, "list a game's puzzles")
    with_puzzles = [game for game, spec in GAMES.items() if PUZZLE in spec.modes]
    command.add_argument("--game", choices=with_puzzles, help="without it, Drop's first thirty")
    command.add_argument("--json", action="store_true", help="print JSON, with the boards and solutions")
    return parser


def _add_game(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", choices=GAMES, metavar="GAME", help=one_of(GAMES))
    options = [option for spec in GAMES.values() for option in spec.options]
    names = list(dict.fromkeys(option.name for option in options))
    command.set_defaults(option_names=names)
    for name in names:
        forms = [option for option in options if option.name == name]
        bare: dict[str, Any] = {"nargs": "?", "const": ON} if forms[0].choices == SWITCH else {}
        command.add_argument(f"--{name}", dest=name, help="; ".join(dict.fromkeys(map(_help, forms))), **bare)
    seeds = command.add_mutually_exclusive_group()
    seeds.add_argument("--seed", type=_whole_number(MAX_SEED), metavar="N", help="a new one without it")
    seeds.add_argument("--daily", action="store_true", help="take the seed from today's date")


def _help(option: Option) -> str:
    needs = f", with {option.condition('--')}" if option.needs else ""
    return f"{one_of(option.choices)} ({option.default}){needs}"


def _whole_number(maximum: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and int(text) <= maximum):
            raise argparse.ArgumentTypeError(
                f"must be a whole number from 0 to {maximum}, not {quoted(text)}"
            )
        return int(text)

    return parse
