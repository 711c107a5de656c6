"""A theme can be written as one line, to paste into a chat."""

import base64
import re
import zlib

import msgspec
from PySide6.QtCore import QCoreApplication

from chromafall_app.palettes.errors import BadPalette
from chromafall_app.storage.own_themes import Palette

START = "chromafall-theme."
LONGEST = 4096  # bytes of JSON


def write_code(palette: Palette) -> str:
    """Return the theme's file, compressed with zlib, whose checksum guards it, and then in Base64."""
    return START + base64.urlsafe_b64encode(
        zlib.compress(msgspec.json.encode(msgspec.structs.replace(palette, fitted_to=())), 9)
    ).decode().rstrip("=")


def theme_in(text: str) -> str:
    """Return the JSON of the code in a text, which a chat program may have broken into lines."""
    letters = re.sub(r"[^\w-]", "", text.partition(START)[2][:LONGEST], flags=re.ASCII)
    unpacker = zlib.decompressobj()
    try:
        # Words after the code do no harm, since the compressed part says where it ends.
        found = unpacker.decompress(base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4)), LONGEST)
    except zlib.error:
        found = b""
    if not (found and unpacker.eof):
        raise BadPalette(QCoreApplication.translate("Palettes", "the theme's code is cut short or mistyped"))
    return found.decode(errors="replace")
