"""This module reads Adobe's `.ase`, `.aco` and `.act`, and RIFF palettes."""

import struct

from PySide6.QtCore import QCoreApplication

from chromafall_app.palettes.errors import BadPalette, cut_at_byte
from chromafall_app.palettes.notation import TRANSPARENT, Hex, converted, of_fractions
from chromafall_app.palettes.reading import Reading

ASE_COLOUR = 1
ASE_CHANNELS = {b"RGB ": 3, b"GRAY": 1, b"CMYK": 4, b"LAB ": 3}
ACT_TABLE = 768


def read_ase(data: bytes) -> Reading:
    at, reading = 12, Reading("ASE")
    for _ in range(_unpack(">I", data, 8)[0]):
        kind, size = _unpack(">HI", data, at)
        if (end := at + 6 + size) > len(data):
            raise cut_at_byte(len(data))
        if kind == ASE_COLOUR:
            model_at = at + 8 + 2 * _unpack(">H", data, at + 6)[0]
            model = data[model_at : model_at + 4].upper()
            if model not in ASE_CHANNELS or model_at + 4 + 4 * ASE_CHANNELS[model] > end:
                words = QCoreApplication.translate("Palettes", "the swatch at byte {0} is damaged")
                raise BadPalette(words.format(at))
            values = struct.unpack_from(f">{ASE_CHANNELS[model]}f", data, model_at + 4)
            reading.add(
                _ase_swatch(model, values, at), data[at + 8 : model_at].decode("utf-16-be", "replace")
            )
        at = end
    return reading


def read_riff(data: bytes) -> Reading:
    at, reading = 12, Reading("RIFF")
    while data[at : at + 4] != b"data":
        size = _unpack("<I", data, at + 4)[0]
        at += 8 + size + size % 2
    for entry in range(_unpack("<H", data, at + 10)[0]):
        reading.add(Hex(bytes(_unpack("3Bx", data, at + 12 + 4 * entry)).hex()))  # the fourth byte is flags
    return reading


def is_aco(data: bytes) -> bool:
    """The format has no signature, but starts with its version, a count and a colour space."""
    return data[:2] in (b"\0\1", b"\0\2") and data[2:4] != b"\0\0" and data[4:5] in (b"", b"\0")


def read_aco(data: bytes) -> Reading:
    """The swatches come without names, and then usually again with them."""
    at, reading = 0, Reading("ACO")
    while data[at : at + 2] in (b"\0\1", b"\0\2"):
        (version, count), reading = _unpack(">HH", data, at), Reading("ACO")
        at += 4
        for _ in range(count):
            space, *values = _unpack(">5H", data, at)
            name, at = "", at + 10
            if version == 2:
                start, at = at + 4, at + 4 + 2 * _unpack(">I", data, at)[0]
                name = data[start:at].decode("utf-16-be", "replace").rstrip("\0")
            if at > len(data):
                raise cut_at_byte(len(data))
            if colour := _aco_swatch(space, values):
                reading.add(colour, name)
            else:
                reading.pass_over("", name or QCoreApplication.translate("Palettes", "a spot colour"))
    return reading


def is_act(data: bytes) -> bool:
    return len(data) in (ACT_TABLE, ACT_TABLE + 4)


def read_act(data: bytes) -> Reading:
    entries, reading = [data[at : at + 3] for at in range(0, ACT_TABLE, 3)], Reading("ACT")
    count, transparent = _unpack(">HH", data, ACT_TABLE) if len(data) > ACT_TABLE else (0, -1)
    if not count:  # the table is filled up with one colour
        count = len(entries)
        if entries[-1] == entries[-2]:
            count = max((index + 1 for index, each in enumerate(entries) if each != entries[-1]), default=0)
            words = QCoreApplication.translate("Palettes", "the table's filling of #{0}")
            reading.passed_over.append(words.format(entries[-1].hex().upper()))
    for index, entry in enumerate(entries[:count]):
        reading.add(TRANSPARENT if index == transparent else Hex(entry.hex()))
    return reading


def _aco_swatch(space: int, values: list[int]) -> Hex | None:
    shares = [value / 65535 for value in values]
    match space:
        case 0:
            return of_fractions(shares[:3])
        case 1:
            return converted("hsv", [360 * shares[0], *shares[1:3]])
        case 2:
            return converted("cmyk", [1 - share for share in shares])
        case 7:
            return converted("lab", [(value - 65536 * (value > 32767)) / 100 for value in values[:3]])
        case 8:
            return of_fractions([1 - values[0] / 10000] * 3)  # it counts ink
        case 9:
            return converted("cmyk", [value / 10000 for value in values])
    return None


def _ase_swatch(model: bytes, values: tuple[float, ...], at: int) -> Hex:
    fractions, axes = (values[:1], values[1:]) if model == b"LAB " else (values, ())
    if not (all(-0.001 <= value <= 1.001 for value in fractions) and all(abs(axis) <= 200 for axis in axes)):
        words = QCoreApplication.translate("Palettes", "the swatch at byte {0} has a value out of range")
        raise BadPalette(words.format(at))
    if model == b"LAB ":
        return converted("lab", [100 * values[0], *axes])
    return converted("cmyk", values) if model == b"CMYK" else of_fractions((values * 3)[:3])


def _unpack(form: str, data: bytes, at: int) -> tuple[int, ...]:
    if at + struct.calcsize(form) > len(data):
        raise cut_at_byte(len(data))
    return struct.unpack_from(form, data, at)
