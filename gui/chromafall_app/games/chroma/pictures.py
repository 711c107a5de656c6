"""The HUD and the menus share these small pictures of Chroma Drop's colours and pieces."""

import html

from PySide6.QtCore import QCoreApplication

from chromafall.board import Block
from chromafall.games.chroma.counters import MIXES
from chromafall.games.chroma.inventory import PaintPiece
from chromafall_app.games.chroma import art
from chromafall_app.i18n.block_names import colour_name
from chromafall_app.ui.tiles.picture import Picture
from chromafall_app.ui.widgets.boxes import Box, column, row
from chromafall_app.ui.widgets.text import CENTRE, Label


def chip(colour: int, size: int) -> Picture:
    return Picture(size, size, size, tile=art.tile).show_blocks([Block(0, 0, colour)])


def blocks_of(paint_piece: PaintPiece | None) -> list[Block]:
    if not paint_piece:
        return []
    flag = art.BLEACHED if paint_piece.bleach else 0
    return [Block(x, y, code | flag) for x, y, code in paint_piece.piece.at()]


def say_mix(mix: tuple[int, int, int]) -> str:
    return QCoreApplication.translate("Chroma", "{0} and {1} make {2}").format(*map(colour_name, mix))


def mixing_chart(size: int) -> Box:
    lines = []
    for mix in MIXES:
        one, other, mixed = (chip(colour, size) for colour in mix)
        for each in one, other, mixed:
            each.setToolTip(f"<p>{html.escape(say_mix(mix))}</p>")  # a tooltip may take its text for markup
        mixed.setAccessibleName(say_mix(mix))
        lines.append(row(one, Label("+", "small", CENTRE), other, Label("=", "small", CENTRE), mixed, gap=0))
    return column(*lines, gap=4)
