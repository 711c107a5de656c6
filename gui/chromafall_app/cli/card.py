"""`chromafall card` makes a replay's result card, which it paints with Qt but without a display."""

import argparse
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from chromafall.review.report import report
from chromafall_app.cli.common import print_json, read_played_game
from chromafall_app.cli.play import has_qt

if TYPE_CHECKING:
    from chromafall_app.storage.store import Store

LONGEST_REVIEWED = 1000  # moves; a longer game's card has its accuracy only once the window has reviewed it


def run(call: argparse.Namespace) -> int:
    suffix = call.out.suffix.lower() if call.out else ""
    if call.out and suffix not in (".png", ".svg"):
        call.wrong_call("the card's name must end in .png or .svg")
    played = read_played_game(call.file)
    if not (store := start_painting()):
        return 1
    from chromafall_app.cards import painting
    from chromafall_app.games.card import card_of

    card = card_of(played, store)
    if card.accuracy is None and played.session.match.moves <= LONGEST_REVIEWED:
        card = card._replace(accuracy=report(played.session, card.summary.own_seat).accuracy)
    if call.out:
        make = painting.card_png if suffix == ".png" else painting.card_svg
        write_picture(call.out, make(card, painting.PORTRAIT if call.portrait else painting.WIDE))
    if call.json:
        print_json({"text": card.text(glyphs=call.glyphs), "file": str(call.out) if call.out else None})
    elif call.text:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # no other encoding has the emoji
        print(card.text(glyphs=call.glyphs))
    return 0


def start_painting() -> "Store | None":
    """Start Qt in the player's theme and language, or return None if it cannot be loaded."""
    if not has_qt():
        return None
    from chromafall_app.i18n import language
    from chromafall_app.shell.applying import theme_in_force
    from chromafall_app.shell.launch import start_qt
    from chromafall_app.storage.store import Store
    from chromafall_app.ui.look import look

    start_qt(display=False)
    store = Store()
    look.theme = theme_in_force(store)
    language.use(store.settings.language)
    store.index.in_background = False
    return store


def write_picture(path: Path, picture: bytes) -> None:
    from chromafall_app.storage.files import write_file

    try:
        write_file(path, picture)
    except OSError as error:
        raise OSError(error.errno, f"cannot write the picture: {error.strerror}", path) from error
