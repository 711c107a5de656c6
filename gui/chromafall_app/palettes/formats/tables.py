"""A table is read by its header, and GIMP's and JASC's by their fixed columns."""

import csv
import re
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from chromafall_app.palettes import notation
from chromafall_app.palettes.errors import BadPalette, cut_at_line, not_a_colour, out_of_range, placed
from chromafall_app.palettes.notation import NUMBER, TRANSPARENT, Channels, Hex, Value
from chromafall_app.palettes.reading import FILLER, Reading, words_of
from chromafall_app.storage.own_themes import ROLES

HEADER_WITHIN = 12  # lines
_CHANNELS = re.compile(rf"\s*({NUMBER})[\s,;]+({NUMBER})[\s,;]+({NUMBER})(?![^\s,;])")
_UNITS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\b0 ?[-\u2013] ?[0-9]+|^# ")  # and a comment's mark
Row = tuple[int, list[str]]  # its line's number, and its cells


def read_gimp(text: str) -> Reading:
    name = re.search(r"(?m)^(?:#Palette )?Name:(.*)", text)
    reading, alpha = (
        Reading("GIMP", name[1].strip() if name else ""),
        re.search(r"(?im)^Channels: *RGBA", text),
    )
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and not re.match(r"#|GIMP Palette|[A-Za-z ]{1,40}:", line.strip(), re.IGNORECASE):
            _add_fixed(reading, number, line, alpha=bool(alpha))
    return reading


def read_jasc(text: str) -> Reading:
    rows = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t\x1a")]
    count, reading = rows[2][1].strip() if len(rows) > 2 else "", Reading("JASC")
    if not (count.isdecimal() and len(count) < 9 and len(rows) - 3 >= int(count)):
        raise cut_at_line(rows[-1][0])
    # Some programs pad a fourth column with zeros, which is then no alpha.
    alpha = any(line.split()[3:4] not in ([], ["0"]) for _, line in rows[3:])
    for number, line in rows[3:]:
        _add_fixed(reading, number, line, alpha=alpha)
    return reading


def _add_fixed(reading: Reading, number: int, line: str, *, alpha: bool) -> None:
    if not (match := _CHANNELS.match(line)):
        raise not_a_colour(number, line)
    label, opacity = line[match.end() :], 255
    if alpha and (fourth := re.match(r"[\s,;]+([0-9]{1,9})\b", label)):
        label, opacity = label[fourth.end() :], int(fourth[1])
    if opacity > 255:
        raise out_of_range(number, line)
    reading.add(Channels("rgb", match.groups(), number, line, whole=True) if opacity else TRANSPARENT, label)


def read_table(text: str) -> Reading | None:
    """Return None if none of the first lines is a header that says where the colours are."""
    lines = text.split("\n")
    for start, line in enumerate(lines[:HEADER_WITHIN]):
        if len(line) > 500 or re.search(r"#\w|[0-9]{2}", _UNITS.sub("", line)):
            continue
        delimiter = max("\t;|,", key=line.count)
        rest = lines[start:]
        if not line.count(delimiter) and len(words := _UNITS.sub("", line).split()) > 2:
            letters = sum(len(word.strip("*")) == 1 for word in words)
            if letters < 2 and not notation.space_of(words):  # it is a title, such as "My hex codes"
                continue
            rest = ["\t".join(words), *(_with_tabs(each, len(words)) for each in rest[1:])]
        try:
            table = csv.reader(rest, delimiter=delimiter, skipinitialspace=True)
            (_, header), *rows = [(start + table.line_num, [c.strip(" `*") for c in row]) for row in table]
        except csv.Error:
            continue
        rows = [row for row in rows if re.search(r"[^\s:|-]", "".join(row[1]))]
        if rows and (reading := _read_rows(header, rows)):
            for number, title in enumerate(lines[:start], 1):
                if any(notation.marked(number, title)):
                    return None
                if title.strip(" ,;\t"):
                    reading.pass_over(number, title)
            return reading
        if rows and _heads_channels(header, rows[0][1]):
            cause = QCoreApplication.translate(
                "Palettes", "{0} does not name the channels of RGB, HSL, HSV, CMYK or Lab"
            )
            raise BadPalette(cause.format(placed(start + 1, line)))
    return None


def _heads_channels(header: Sequence[str], cells: Sequence[str]) -> bool:
    """Say whether a header has words over three or more numbers, in a row that gives no other colour."""
    if len(header) != len(cells) or any(map(_is_number, header)):
        return False
    over = [heading for heading, cell in zip(header, cells, strict=True) if _is_number(cell)]
    has_colour = any(notation.is_bare_hex(cell) or any(notation.marked("", cell)) for cell in cells)
    return len(over) > 2 and sum(map(bool, over)) > 1 and not has_colour


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(NUMBER, cell.replace(",", ".")))


def _with_tabs(line: str, columns: int) -> str:
    """Part a row at its spaces. If it has too many words, they belong to its name."""
    words = line.split()
    at = next(
        (i for i, word in enumerate(words) if word[0].isalpha() and not notation.is_bare_hex(word)), None
    )
    if at is not None and len(words) > columns:
        end = at + len(words) - columns + 1
        words[at:end] = [" ".join(words[at:end])]
    return "\t".join(words)


def _read_rows(header: Sequence[str], rows: Sequence[Row]) -> Reading | None:
    headings = [words_of(_UNITS.sub("", cell).replace("sRGB", "RGB")) for cell in header]
    names = ["".join(words) for words in headings]
    if len(names) == 1 and re.search(r"[\s,;]", " ".join(rows[0][1])):  # it is the title of a list
        return None
    reading = Reading(QCoreApplication.translate("Palettes", "a table"))
    if set(ROLES) <= set(names) and any(notation.HEX.fullmatch(cell.lstrip("#")) for cell in rows[0][1]):
        for number, cells in rows:
            for role, cell in zip(names, cells, strict=False):
                if role in ROLES:
                    reading.add(_cell(number, cell, role), role)
        return reading
    hexes = [
        i for i, name in enumerate(names) if re.fullmatch(r"(colou?r|rgb)?(hex\w*|html)|colou?r[0-9]", name)
    ]
    # "Blue value", "Colour B" and "rgb_b" are all blue.
    channels = [
        next((word for word in words if word not in FILLER and not notation.space_called(word)), "")
        for words in headings
    ]
    by_channels = notation.space_of(channels)
    space, places = ("", hexes) if hexes else by_channels or ("", [])
    if not places:
        single = [
            i for i, name in enumerate(names) if re.fullmatch("(colou?r)?(code|value)?|rgba?|hs[lvb]", name)
        ]
        single.sort(key=lambda i: not notation.space_called(names[i]))  # a code may be a catalogue's
        places = [i for i in single if names[i] and re.search("[0-9#]", "".join(rows[0][1][i : i + 1]))][:1]
    if not places or (space and not re.search("[0-9]", "".join(rows[0][1]))):
        return None
    alpha = next((i for i, name in enumerate(names) if name in ("a", "alpha") and i not in places), None)
    if alpha is not None and names[alpha - 1 : alpha + 2] == ["l", "a", "b"]:
        alpha = None
    for number, cells in rows:
        if hexes and by_channels:  # a row without its hex is read by its channels
            space, places = ("", hexes) if any(_at(hexes, cells)) else by_channels
        values = _at(places, cells)
        text, label = ", ".join(filter(None, cells)), next((c for c in cells if c.lower() in ROLES), "")
        if cells == list(header) or not any(values) or (len(cells) == 1 and " " in text and "(" not in text):
            reading.pass_over(number, text)
        elif alpha is not None and re.fullmatch(r"0([.,]0*)?%?", "".join(cells[alpha : alpha + 1])):
            reading.add(TRANSPARENT)
        elif not space:
            if len(cells) > len(header) and places[0] == len(header) - 1 and not _is_hex(values[0]):
                values = [",".join(cells[places[0] :])]  # its commas were not quoted
            for place, cell in zip(places, values, strict=True):
                if cell:
                    reading.add(_cell(number, cell, names[place]), label)
        elif all(map(_is_number, values)):
            reading.add(Channels(space, [value.replace(",", ".") for value in values], number, text), label)
        elif any(re.fullmatch(NUMBER, value) for value in values):
            raise not_a_colour(number, text)
        else:
            reading.pass_over(number, text)
    return reading


def _at(places: Sequence[int], cells: Sequence[str]) -> list[str]:
    return [cells[place] if place < len(cells) else "" for place in places]


def _is_hex(cell: str) -> bool:
    return bool(notation.HEX.fullmatch(cell.lstrip("#")))


def _cell(number: int, cell: str, heading: str) -> Value:
    cell = cell.strip("'=\"")  # which keep a spreadsheet from taking it for a number
    numbers, space = re.findall(NUMBER, cell), notation.space_called(heading)
    for _, value in notation.marked(number, cell):
        return value
    if notation.is_bare_hex(cell):
        return Hex(cell)
    if len(cell) == 3 and notation.HEX.fullmatch(cell) and not cell.isdigit():
        return Hex("".join(2 * digit for digit in cell))
    if re.fullmatch(r"[0-9]+([.,][0-9]+)?([Ee][-+][0-9]+)?", cell):
        words = QCoreApplication.translate(
            "Palettes", "{0} looks like hex that a spreadsheet took for a number. Type it again, after a #"
        )
        raise BadPalette(words.format(placed(number, cell)))
    if len(numbers) == 3 and not re.search("[A-Za-z]", cell):
        return Channels(space, numbers, number, cell) if space else notation.unlabelled(numbers, number, cell)
    if colour := notation.named(cell):
        return colour
    raise not_a_colour(number, cell)
