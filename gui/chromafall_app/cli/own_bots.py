"""`--bot` and `--against` may name a function in a file. Nothing but these flags ever loads one."""

import argparse
from collections.abc import Callable
from pathlib import Path

from chromafall import ChromafallError
from chromafall.bots import BOTS, FILE_BOTS, is_file_bot
from chromafall.errors import quoted


def bot_argument(*others: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if text in (*BOTS, *others) or is_file_bot(text):
            return text
        choices = ", ".join([*BOTS, *others])
        raise argparse.ArgumentTypeError(
            f"invalid choice: {quoted(text)} (choose from {choices}, or FILE.py:FUNCTION)"
        )

    return check


def load_bot(text: str) -> str:
    """Start a file's bot, and return the name of its seat, which leaves out the folders."""
    if not is_file_bot(text):
        return text
    from chromafall.file_bot import FileBot

    file, _, function = text.rpartition(":")
    path = Path(file).expanduser()
    if not path.is_file():
        raise ChromafallError(f"{file}: there is no such file")
    bot = FileBot(path, function)
    name = f"2-{bot.name}" if bot.name in FILE_BOTS else bot.name
    FILE_BOTS[name] = bot
    return name
