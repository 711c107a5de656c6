"""This module reads SVG, Android's resources, and the archives of Krita and Procreate."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree import ElementTree

from chromafall_app.palettes import notation
from chromafall_app.palettes.errors import BadPalette, damaged, too_large, unknown_kind
from chromafall_app.palettes.formats.json_values import read_json
from chromafall_app.palettes.formats.styles import add_styles, add_value
from chromafall_app.palettes.notation import TRANSPARENT, Channels, Hex
from chromafall_app.palettes.reading import Reading

MAX_UNPACKED = 4 << 20
PAINTS = ("fill", "stroke", "stop-color", "flood-color", "solid-color", "color")
KRITA_MODELS = {
    "RGB": ("rgb", "rgb"),
    "sRGB": ("rgb", "rgb"),
    "Gray": ("rgb", "ggg"),
    "CMYK": ("cmyk", "cmyk"),
    "Lab": ("lab", "Lab"),
}


def is_xml(text: str) -> bool:
    first = re.search(r"<(svg|resources|Color[sS]et|html)\b", text)
    return text.lstrip().startswith("<") and first is not None and first[1] != "html"


def read_xml(text: str | bytes) -> Reading:
    try:
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise damaged(error) from error
    if _tag(root).lower() == "colorset":
        return _read_krita(root)
    reading = Reading("SVG" if _tag(root) == "svg" else "XML", root.findtext("{*}title") or "")
    labels = _labels(root)
    for element in _drawn(root):
        if _tag(element) == "color":  # Android puts alpha first
            name = element.get("name", "")
            for _, value in notation.marked(name, element.text or ""):
                if isinstance(value, Hex) and len(value.digits) == 8:
                    value = TRANSPARENT if value.digits.startswith("00") else Hex(value.digits[2:])
                reading.add(value, name)
        elif _tag(element) == "style":
            add_styles(reading, element.text or "")
        elif _tag(element) not in ("namedview", "grid", "guide"):  # Inkscape's own
            styles = element.attrib | dict(re.findall(r"([\w-]{1,40})\s*:([^;]*)", element.get("style", "")))
            for name in PAINTS:
                paint = re.sub(r"url\([^()]*\)|none", "", styles.get(name, "")).strip()
                opacities = (
                    styles.get("opacity", ""),
                    styles.get(f"{name.removesuffix('-color')}-opacity", ""),
                )
                if paint and any(re.fullmatch(r"0(\.0*)?%?", each.strip()) for each in opacities):
                    reading.add(TRANSPARENT)
                elif paint and element in labels:
                    reading.pass_over("text", paint)
                elif paint:
                    add_value(reading, _tag(element), name, paint, element.get("id", ""))
    return reading


def _drawn(element: ElementTree.Element) -> Iterator[ElementTree.Element]:
    """Yield the elements in order, without clips and masks, whose paint is never seen."""
    if _tag(element) not in ("clipPath", "mask"):
        yield element
        for child in element:
            yield from _drawn(child)


def _labels(root: ElementTree.Element) -> set[ElementTree.Element]:
    """Return the text, and the groups of nothing else, unless text is all that the picture has."""
    found: set[ElementTree.Element] = set()
    for element in reversed(list(root.iter())):  # children first
        if _tag(element) in ("text", "tspan", "textPath") or (len(element) and found.issuperset(element)):
            found.add(element)
    return set() if root in found else found


def read_archive(data: bytes) -> Reading:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            names = {name.lower().rpartition("/")[2]: name for name in archive.namelist()}
            if not (name := names.get("colorset.xml") or names.get("swatches.json")):
                raise unknown_kind()
            with archive.open(name) as member:
                content = member.read(MAX_UNPACKED + 1)
        if len(content) > MAX_UNPACKED:
            raise too_large(f"{MAX_UNPACKED >> 20} MiB")
        return read_xml(content) if name.lower().endswith("xml") else _read_procreate(json.loads(content))
    except BadPalette:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise damaged(error) from error


def _read_procreate(document: object) -> Reading:
    """Keep each swatch's hue, saturation and brightness, which later versions also give in other forms."""
    palettes = [
        each for each in (document if isinstance(document, list) else [document]) if isinstance(each, dict)
    ]
    swatches = [
        {key: swatch.get(key) for key in ("hue", "saturation", "brightness", "alpha")}
        for palette in palettes
        if isinstance(palette.get("swatches"), list)
        for swatch in palette["swatches"]
        if isinstance(swatch, dict)
    ]
    return read_json({"name": palettes[0].get("name") if palettes else "", "swatches": swatches}, "Procreate")


def _read_krita(root: ElementTree.Element) -> Reading:
    reading = Reading("Krita", root.get("name", ""))
    for entry in root.iter("ColorSetEntry"):
        name, model = entry.get("name", ""), next((each for each in entry if each.tag in KRITA_MODELS), entry)
        space, keys = KRITA_MODELS.get(model.tag, ("", "?"))
        values = [model.get(key, "").replace(",", ".") for key in keys]
        if not all(re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?(e-[0-9]+)?", value) for value in values):
            reading.pass_over("", name)
        elif "g10" in model.get("space", ""):  # a linear profile
            reading.add(notation.converted("srgb-linear", [float(value) for value in values[:3]]), name)
        elif space == "rgb":  # always fractions, which may be over 1 in a deep colour
            reading.add(notation.of_fractions([float(value) for value in values]), name)
        else:
            reading.add(
                Channels(space, [f"{float(value):f}" for value in values], name, ", ".join(values)), name
            )
    return reading


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]
