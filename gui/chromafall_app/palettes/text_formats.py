"""Palettes as text: GIMP and JASC tables, style sheets, and lists."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from chromafall_app.palettes.errors import BadPalette, hex_colour, not_a_colour, out_of_range

_NUMBER = r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,20})?"
_CHANNELS = re.compile(
    rf"[\s(\[]*({_NUMBER})[\s,;]+({_NUMBER})[\s,;]+({_NUMBER})(?![^\s,;)\]])(?:[\s,;]+({_NUMBER})\b)?"
)
_MARKED = re.compile(
    r"(?<![\w&])(?P<mark>#|0x)(?P<hex>[0-9a-f]{1,64})(?![\w-])"
    r"|\b(?P<function>(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\((?P<inside>[^()]{0,200})(?P<end>[()]|$))",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|(?<![:\w\"'(/])//[^\n]*|<!--.*?(?:-->|\Z)", re.DOTALL)
_ENGLISH = ("accede", "beaded", "bedded", "decade", "deface", "efface", "facade")
_HEX = re.compile("[0-9a-fA-F]+")


class Found(NamedTuple):
    digits: str  # six, or eight with alpha at one end
    alpha_last: bool = False  # the usual place, in the notation that it was written in


def read_gimp(lines: Sequence[str]) -> Iterator[str]:
    alpha = any(line.replace(" ", "").strip().upper() == "CHANNELS:RGBA" for line in lines)
    for number, line in enumerate(lines, 1):
        if line.strip() and not re.match(r"\s*(#|GIMP Palette|[A-Za-z ]+:)", line, re.IGNORECASE):
            yield from _channels(number, line, alpha=alpha)


def read_jasc(lines: Sequence[str]) -> Iterator[str]:
    rows = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t\x1a")]
    count = rows[2][1].strip() if len(rows) > 2 else ""
    if not (count.isdecimal() and len(count) < 9 and len(rows) - 3 >= int(count)):
        words = QCoreApplication.translate("Palettes", "the file ends at line {0}, before all its colours")
        raise BadPalette(words.format(rows[-1][0]))
    # Some programs pad a fourth column with zeros, which is then no alpha.
    alpha = any(line.split()[3:4] not in ([], ["0"]) for _, line in rows[3:])
    for number, line in rows[3:]:
        yield from _channels(number, line, alpha=alpha)


def read_coolors(address: str) -> list[str]:
    found = [Found(digits) for digits in address.split("-")]
    if bad := [each.digits for each in found if len(each.digits) != 6 or not _HEX.fullmatch(each.digits)]:
        raise not_a_colour(1, bad[0])
    return _without_alpha(found)


def read_style_sheet(text: str) -> list[str]:
    """Only values count, so neither comments nor selectors such as `#fade` do."""
    text, found, line = _COMMENT.sub(_blanked, text), [], 1
    for statement, end in re.findall(r"([^;{}]*)([;{}]|\Z)", text):
        name, colon, value = statement.partition(":")
        if colon and end != "{":
            here, value = line + name.count("\n"), re.sub(r"url\([^()]*\)", "", value)
            marked = [each._replace(alpha_last=True) for each in _marked(here, value, strict=not end)]
            channels = "--" in name and re.fullmatch(r"\s*[0-9]{1,3}([\s,]+[0-9]{1,3}){2}\s*", value)
            found += marked or (
                _bare_channels(here, value)
                if channels
                else _named(re.findall(r"(?<![\w$-])[a-z]+(?![\w(-])", value))
            )
        line += statement.count("\n")
    if text.count("{") > text.count("}"):
        words = QCoreApplication.translate("Palettes", "the file ends at line {0}, before all its colours")
        raise BadPalette(words.format(line))
    return [f"#{each.digits[:6].upper()}" for each in found if each.digits[6:] != "00"]


def read_list(text: str) -> list[str]:
    """Whatever a line has: marked colours, or else bare hex, or else channels, or else names."""
    found: list[Found] = []
    for number, line in enumerate(_COMMENT.sub(_blanked, text).split("\n"), 1):
        if not re.match(r"\s*(;(?!\s*$)(?!#)|#(?![0-9a-fA-F]+\b))", line):  # a comment
            found += _marked(number, line, strict=bool(re.fullmatch(r"\s*#\w+\s*", line))) or _unmarked(
                number, line, found
            )
    return _without_alpha(found)


def _unmarked(number: int, line: str, earlier: Sequence[Found]) -> list[Found]:
    words = re.findall(r"\w+", line.partition(" ;")[0])
    hexes = [word for word in words if len(word) in (6, 8) and _HEX.fullmatch(word)]
    if len(words) > 1:  # beside other words, "facade" and "20260101" are not colours
        alone = hexes == words
        hexes = [
            w for w in hexes if w.lower() not in _ENGLISH and (alone or not (w.isdigit() and len(w) == 8))
        ]
    if hexes:
        return list(map(Found, hexes))
    if earlier and _HEX.fullmatch(line.strip()):
        raise not_a_colour(number, line)
    if triples := re.findall(r"[(\[]([-0-9.,\s]{5,80})[)\]]", line):
        return [
            each for triple in triples if _CHANNELS.match(triple) for each in _bare_channels(number, triple)
        ]
    if _CHANNELS.match(rest := re.sub(r"^[^0-9]*?(?=-?[0-9])", "", re.sub(r"^\s*[A-Za-z]\w*", "", line))):
        return _bare_channels(number, rest)
    return named if len(named := _named(words)) == len(words) else []


def _bare_channels(number: int, text: str) -> list[Found]:
    return [Found(colour[1:]) for colour in _channels(number, text, alpha=False)]


def _channels(number: int, line: str, *, alpha: bool) -> Iterator[str]:
    if not (match := _CHANNELS.match(line)):
        raise not_a_colour(number, line)
    rgb = [float(value) for value in match.groups()[:3]]
    if "." in "".join(match.groups()[:3]) and max(rgb) <= 1:
        rgb = [255 * value for value in rgb]
    opacity = float(match[4]) if alpha and match[4] else 255
    if not all(0 <= value <= 255 for value in (*rgb, opacity)):
        raise out_of_range(number, line)
    if opacity:
        yield hex_colour(*rgb)


def _marked(line: int, text: str, *, strict: bool) -> list[Found]:
    """`strict` is for where a mark with the wrong number of digits can only be a damaged colour."""
    found: list[Found] = []
    for match in _MARKED.finditer(text):
        digits, hashed = match["hex"], match["mark"] == "#"
        if match["function"]:
            found += _function(line, match)
        elif len(digits) in (6, 8) or (hashed and len(digits) in (3, 4)):
            found.append(Found(digits if len(digits) > 4 else "".join(2 * digit for digit in digits), hashed))
        elif strict:
            raise not_a_colour(line, match[0])
    return found


def _function(line: int, match: re.Match[str]) -> Iterator[Found]:
    from coloraide import Color

    text = " ".join(match["function"].lower().split())
    if match["end"] == "(" or re.search("[$#@]", text):  # made from variables
        return
    if (
        text.startswith("rgb")
        and (bare := re.fullmatch(r"rgba?\(([^%]*)\)", text))
        and _CHANNELS.match(bare[1].replace("/", " "))
    ):
        _bare_channels(line, bare[1].replace("/", " "))  # CSS would clamp these in silence
    try:
        colour = Color(text).convert("srgb")
    except (ValueError, OverflowError) as error:
        raise not_a_colour(line, text) from error
    if text.startswith(("rgb", "hsl")) and not colour.in_gamut(tolerance=0.002):
        raise out_of_range(line, text)
    if colour.alpha():
        yield Found(colour.clip().to_string(hex=True, alpha=False)[1:])


def _named(words: Iterable[str]) -> list[Found]:
    from coloraide.css.color_names import from_name

    colours = (from_name(word.lower()) for word in words)
    return [
        Found(hex_colour(*(255 * channel for channel in colour[:3]))[1:])
        for colour in colours
        if colour and colour[3]
    ]


def _blanked(comment: re.Match[str]) -> str:
    return "\n" * comment[0].count("\n")


def _without_alpha(found: Sequence[Found]) -> list[str]:
    """Alpha is the end that is always FF, and otherwise where the notation usually has it."""
    long = [each.digits.upper() for each in found if len(each.digits) == 8]
    first, last = all(d.startswith("FF") for d in long), all(d.endswith("FF") for d in long)
    colours = []
    for digits, usually_last in found:
        at_end = len(digits) == 6 or (usually_last if first == last else last)
        rgb, alpha = (digits[:6], digits[6:]) if at_end else (digits[2:], digits[:2])
        colours += [f"#{rgb.upper()}"] * (alpha != "00")
    return colours
