"""JSON is read by its values. A key is only ever a label."""

import re
from collections.abc import Iterator
from typing import Any, TypeGuard

from coloraide import Color

from chromafall_app.palettes import notation
from chromafall_app.palettes.notation import TRANSPARENT, Channels, Hex, Value
from chromafall_app.palettes.reading import FILLER, TEXT_KEYS, Reading, words_of
from chromafall_app.storage.own_themes import ROLES

# The keys under which an entry gives its one colour, the most exact first.
VALUE_KEYS = (
    "hex",
    "hexcode",
    "hexvalue",
    "value",
    "color",
    "colour",
    "code",
    "rgb",
    "rgba",
    "hsl",
    "hsv",
    "hsb",
)
SPACE_KEYS = ("format", "space", "colorspace", "mode", "model")
OTHER_SPACES = ("oklch", "oklab", "lch", "hwb", "xyz")  # whose bare numbers have no agreed scale
_HOLDS_COLOURS = re.compile(r"#[0-9a-f]{3}|'[0-9a-f]{6}'|(rgb|hsl)a?\(", re.IGNORECASE)


def read_json(document: object, kind: str = "JSON") -> Reading:
    reading = Reading(kind)
    top = document[0] if isinstance(document, list) and len(document) == 1 else document
    if isinstance(top, dict) and isinstance(top.get("name"), str):
        reading.name = top["name"]
    for value, label in _walk(document, (), reading, listed=False):
        reading.add(value, label)
    return reading


def _walk(
    node: object, path: tuple[str, ...], reading: Reading, *, listed: bool
) -> Iterator[tuple[Value, str]]:
    key, label = path[-1] if path else "", " ".join(path)
    if isinstance(node, dict):
        yield from _entry(node, path, reading, is_whole_file=not (path or listed))
    elif isinstance(node, list) and len(node) in (3, 4) and all(map(_is_number, node)):
        space = notation.space_in(reversed(words_of(label))) or "rgb"
        count = len(notation.SPACES[space][1])
        if {*words_of(label)} & {*OTHER_SPACES}:
            reading.pass_over(key, str(node))
        elif len(node) >= count and (
            listed or space != "rgb" or not re.search("(?i)size|pos|offset|vers", key)
        ):
            yield TRANSPARENT if node[count:] == [0] else _channels(space, node[:count], key), label
    elif isinstance(node, list) and listed and _is_named_row(node):
        yield from _walk(node[1] if len(node) == 2 else node[1:], (*path, node[0]), reading, listed=True)
    elif isinstance(node, list):
        for each in node:
            yield from _walk(each, path, reading, listed=True)
    elif isinstance(node, str):
        sure = listed or bool({*words_of(label)} & {*FILLER, *ROLES, *VALUE_KEYS})
        values = _in_text(node.strip(), key, sure=sure)
        if not values and (sure or notation.is_bare_hex(node)):
            reading.pass_over(key, node)
        yield from ((value, label) for value in values)
    elif type(node) is int and 0 <= node < 1 << 32 and (listed or node > 256):  # a small one may be a count
        if {*words_of(key)} & {"colors", "colours", "color", "colour", *ROLES}:
            yield Hex(f"{node:06x}" if node < 1 << 24 else f"{node:08x}"), label
        elif listed:
            reading.pass_over(key, str(node))


def _entry(
    node: dict[str, Any], path: tuple[str, ...], reading: Reading, *, is_whole_file: bool
) -> Iterator[tuple[Value, str]]:
    fields = {"".join(words_of(key)): value for key, value in node.items()}
    name = next(
        filter(_is_a_name, map(fields.get, ("role", "name", "label", "colorname", "color", "colour"))), ""
    )
    label, key = name or " ".join(path), name or (path[-1] if path else "")
    if fields.get("type", "color") not in ("color", "colour") and "$value" in node:
        return
    numbers = {
        each: float(value.rstrip(" %°deg")) if isinstance(value, str) else value
        for each, value in fields.items()
        if _is_number(value) or (isinstance(value, str) and re.fullmatch(notation.NUMBER, value))
    }
    if numbers.get("alpha") == 0:
        yield TRANSPARENT, label
        return
    stated = [str(fields.get(each)).lower() for each in SPACE_KEYS]
    spaces = [word for word in stated if word in OTHER_SPACES or notation.space_called(word)]
    other = next((word for word in (*spaces, *words_of(" ".join(path))) if word in OTHER_SPACES), "")
    if "hex" not in fields and other and {*other[-3:]} <= numbers.keys():  # its last letters are its channels
        if other.startswith("ok") and all(_is_number(fields[c]) for c in other[-3:]) and numbers["l"] <= 1:
            yield notation.converted(other, [numbers[channel] for channel in other[-3:]]), label
        else:
            reading.pass_over(key, other)
        return
    if "hex" not in fields and (found := notation.space_of(names := list(numbers))):
        space, places = found
        values = [fields[names[place]] for place in places]
        are_roles = any(
            notation.is_bare_hex(each) if isinstance(each, str) else each >= 1 << 16 for each in values
        )
        if space != "rgb" or not are_roles:
            hidden = space != "lab" and numbers.get("a") == 0
            yield TRANSPARENT if hidden else _channels(space, values, key), label
            return
    parts, space_name = fields.get("components"), fields.get("colorspace")
    if "hex" not in fields and isinstance(parts, list) and isinstance(space_name, str):
        if space_name not in Color.CS_MAP or len(parts) != 3 or not all(map(_is_number, parts)):
            reading.pass_over(key, space_name)
        elif space_name == "hsl":
            yield _channels("hsl", parts, key), label
        else:
            yield notation.converted(space_name, parts), label
        return
    kept = {each: value for each, value in node.items() if not _is_text(each, value)}
    keys = [each for each in VALUE_KEYS if each in fields and not is_whole_file]
    keys = [each for each in keys if str(fields[each]).count("{") < 3]  # or every level would be walked twice
    for each in sorted(keys, key=lambda each: _is_a_name(fields[each])):  # beside numbers, "red" is a label
        if len(own := list(_walk(fields[each], (each,), Reading(), listed=False))) == 1:
            yield own[0][0], label
            for more, value in kept.items():  # such as its shades
                is_same = "".join(words_of(more)) in VALUE_KEYS or notation.space_in(words_of(more))
                if not is_same and _HOLDS_COLOURS.search(str(value)):
                    yield from _walk(value, (label, more), reading, listed=False)
            return
    # Among nothing but hex, "264653" is hex too.
    all_hex = len(kept) > 1 and all(
        isinstance(each, str) and notation.is_bare_hex(each) for each in kept.values()
    )
    for each, value in kept.items():
        yield from _walk(value, (*spaces, *path, each), reading, listed=all_hex)


def _is_a_name(value: object) -> TypeGuard[str]:
    return (
        isinstance(value, str)
        and value[:1].isalpha()
        and "(" not in value
        and not notation.is_bare_hex(value)
    )


def _is_named_row(row: list[Any]) -> bool:
    """Say whether a list is a name and then one colour, as in `["Gold", "#D4AF37"]`."""
    if len(row) == 2:
        return _is_a_name(row[0]) and not _is_a_name(row[1])
    return len(row) == 4 and _is_a_name(row[0]) and all(map(_is_number, row[1:]))


def _is_text(key: str, value: object) -> bool:
    """Say whether a key holds words. An editor's theme has colours under `comment` and `title`, though."""
    words = words_of(key)
    is_colour = isinstance(value, str) and value.startswith("#") and notation.is_bare_hex(value[1:])
    is_worded = "".join(words) in TEXT_KEYS or words[-1:] == ["name"]
    return is_worded and not (is_colour or isinstance(value, dict))


def _in_text(text: str, key: str, *, sure: bool) -> list[Value]:
    """Return the colours in a string. A name, or hex that is only digits or letters, needs to be `sure`."""
    if found := [value for _, value in notation.marked(key, text)]:
        return found if sure or re.match(r"#|0x|[\w-]+\(", text) else []
    if notation.is_bare_hex(text) and (sure or text.isupper() or not (text.isalpha() or text.isdigit())):
        return [Hex(text)]
    numbers, space = re.split(r"[\s,]+", text.strip("()")), notation.space_called(key)
    if sure and numbers[3:] in (["1"], ["1.0"], ["255"]):  # it is opaque
        numbers.pop()
    if len(numbers) == 3 and space != "cmyk" and all(re.fullmatch(notation.NUMBER, each) for each in numbers):
        return [Channels(space, numbers, key, text) if space else notation.unlabelled(numbers, key, text)]
    colour = notation.named(text) if sure else None
    return [colour] if colour else []


def _is_number(value: object) -> bool:
    return type(value) in (int, float) and abs(value) < 1e10  # type: ignore[arg-type]


def _channels(space: str, values: list[float | str], key: str) -> Channels:
    """JSON does not tell 1 from 1.0, so every number may be a fraction."""
    written = [value if isinstance(value, str) else f"{value:f}" for value in values]
    return Channels(space, written, key, ", ".join(map(str, values)))
