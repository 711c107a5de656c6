"""A block's code holds its colour in bits 0-2, its special in bits 3-5, and ice in bit 6."""

from enum import IntEnum

COLOURS = "RBYPGO"  # codes 1 to 6
COLOUR_NAMES = ("red", "blue", "yellow", "purple", "green", "orange")
PAINTS = dict(zip(COLOURS, ("#F2596F", "#6F97F5", "#FFFF1E", "#C9A4FF", "#4FD99A", "#F09A2E"), strict=True))
ICE = 64


class Special(IntEnum):
    """A special is what a block is besides its colour: a kind of bomb, an activator or a stone."""

    NONE = 0
    BOMB = 1
    HORIZONTAL = 2
    VERTICAL = 3
    LIGHTNING = 4
    MEGA = 5
    ACTIVATOR = 6
    STONE = 7


_SPECIALS = tuple(Special)
_SPECIAL_MARKS = ("", "*", "-", "|", "!", "@", "^", "#")  # in the rules' notation


def code_of(colour: int, special: Special = Special.NONE, *, iced: bool = False) -> int:
    code = colour | special << 3
    return code | ICE if iced else code


def colour_of(code: int) -> int:
    return code & 7


def special_of(code: int) -> Special:
    return _SPECIALS[code >> 3 & 7]


def is_iced(code: int) -> bool:
    return bool(code & ICE)


TOKENS = {0: "."} | {
    code_of(colour, special, iced=iced): letter + _SPECIAL_MARKS[special] + ("~" if iced else "")
    for colour, letter in enumerate(COLOURS, 1)
    for special in Special
    for iced in (False, True)
}
