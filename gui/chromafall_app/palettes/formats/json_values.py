"""JSON is read by its values. A key is only ever a label."""

import re
from collections.abc import Iterator
from typing import Any

from coloraide import Color

from chromafall_app.palettes import notation
from chromafall_app.palettes.errors import out_of_range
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
        yield from _entry(node, path, reading)
    elif isinstance(node, list) and len(node) in (3, 4) and all(map(_is_number, node)):
        space = notation.space_called(key) or "rgb"
        count = len(notation.SPACES[space][1])
        if len(node) >= count and (
            listed or space != "rgb" or not re.search("(?i)size|pos|offset|vers", key)
        ):
            yield TRANSPARENT if node[count:] == [0] else _channels(space, node[:count], key), label
    elif isinstance(node, list):
        for each in node:
            yield from _walk(each, path, reading, listed=True)
    elif isinstance(node, str):
        sure = listed or bool({*words_of(label)} & {*FILLER, *ROLES, *VALUE_KEYS})
        values = _in_text(node.strip(), key, sure=sure)
        if not values and sure:
            reading.pass_over(key, node)
        yield from ((value, label) for value in values)
    elif type(node) is int and 0 <= node < 1 << 32 and (listed or node > 256):  # a small one may be a count
        if {*words_of(key)} & {"colors", "colours", "color", "colour", *ROLES}:
            yield Hex(f"{node:06x}" if node < 1 << 24 else f"{node:08x}"), label
        elif listed:
            reading.pass_over(key, str(node))


def _entry(node: dict[str, Any], path: tuple[str, ...], reading: Reading) -> Iterator[tuple[Value, str]]:
    fields = {"".join(words_of(key)): value for key, value in node.items()}
    name = next((fields[key] for key in ("role", "name", "label") if isinstance(fields.get(key), str)), "")
    label, key = name or " ".join(path), name or (path[-1] if path else "")
    if fields.get("type", "color") not in ("color", "colour") and "$value" in node:
        return
    numbers = {each: value for each, value in fields.items() if _is_number(value)}
    if "hex" not in fields and (found := notation.space_of(names := list(numbers))):
        space, places = found
        if space != "rgb" or max(numbers[names[place]] for place in places) < 1 << 16:  # or they are roles
            hidden = numbers.get("alpha", numbers.get("a") if space != "lab" else 1) == 0
            yield TRANSPARENT if hidden else _channels(space, [numbers[names[i]] for i in places], key), label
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
    for each in (each for each in VALUE_KEYS if each in fields):
        if len(values := list(_walk(fields[each], (each,), Reading(), listed=False))) == 1:
            yield values[0][0], label
            return
    for each, value in node.items():
        if "".join(words_of(each)) not in TEXT_KEYS or isinstance(value, dict):
            yield from _walk(value, (*path, each), reading, listed=False)


def _in_text(text: str, key: str, *, sure: bool) -> list[Value]:
    """Return the colours in a string. A name, or hex that is only digits or letters, needs to be `sure`."""
    if found := [value for _, value in notation.marked(key, text)]:
        return found if sure or re.match(r"#|0x|[\w-]+\(", text) else []
    if notation.is_bare_hex(text) and (sure or text.isupper() or not (text.isalpha() or text.isdigit())):
        return [Hex(text)]
    numbers, space = re.split(r"[\s,]+", text), notation.space_called(key)
    if len(numbers) == 3 and space != "cmyk" and all(re.fullmatch(notation.NUMBER, each) for each in numbers):
        return [Channels(space, numbers, key, text) if space else notation.unlabelled(numbers, key, text)]
    colour = notation.named(text) if sure else None
    return [colour] if colour else []


def _is_number(value: object) -> bool:
    return type(value) in (int, float) and abs(value) < 1e10  # type: ignore[arg-type]


def _channels(space: str, values: list[float], key: str) -> Channels:
    text = ", ".join(map(str, values))
    if max(map(abs, values)) > 360:
        raise out_of_range(key, text)
    return Channels(
        space, [f"{value:f}" if isinstance(value, float) else str(value) for value in values], key, text
    )
