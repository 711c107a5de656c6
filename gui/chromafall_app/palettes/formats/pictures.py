"""A strip or an indexed picture is read exactly, and a photograph by its main colours."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, UnidentifiedImageError
from PySide6.QtCore import QCoreApplication

from chromafall_app.palettes import vision
from chromafall_app.palettes.errors import damaged, too_large
from chromafall_app.palettes.notation import Hex
from chromafall_app.palettes.reading import Reading

MAX_MEGAPIXELS = 50
EXACT = 256  # colours, at most
SAMPLE = 256  # pixels along the longer side
FLAT, MAIN = 0.01, 0.004  # the least share of the picture for a flat colour, and for a main one
ALIKE = 7  # colours that are nearer than this are one


def is_picture(data: bytes) -> bool:
    bitmap = data[:2] == b"BM" and data[6:10] == bytes(4)
    return (
        bitmap
        or data[8:12] == b"WEBP"
        or data.startswith((b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"II*\0", b"MM\0*"))
    )


def read_picture(data: bytes) -> Reading:
    limit = too_large(QCoreApplication.translate("Palettes", "{0} million pixels").format(MAX_MEGAPIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "GIF", "JPEG", "BMP", "WEBP", "TIFF"))
            if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
                raise limit
            picture.draft("RGB", (SAMPLE, SAMPLE))
            picture.load()
            return _read(picture, lossy=picture.format in ("JPEG", "MPO") or b"VP8 " in data[12:34])
    except Image.DecompressionBombError as error:
        raise limit from error
    except UnidentifiedImageError as error:
        raise damaged(QCoreApplication.translate("Palettes", "its start is not a whole picture's")) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise damaged(error) from error


def _read(picture: Image.Image, *, lossy: bool) -> Reading:
    reading = Reading(QCoreApplication.translate("Palettes", "a picture"))
    if picture.mode == "P":
        used = bytes(sorted(index for index, count in enumerate(picture.histogram()) if count))
        picture = picture.crop((0, 0, len(used), 1))
        picture.frombytes(used)
    whole = picture.convert("RGBA")
    if not lossy and whole.getcolors(EXACT):
        pixels = np.asarray(whole).view(">u4").ravel()
        for pixel in dict.fromkeys(pixels[np.append(True, pixels[1:] != pixels[:-1])].tolist()):
            reading.add(Hex(f"{pixel >> 8:06x}{'ff' if pixel & 255 else '00'}", alpha_last=True))
        return reading
    whole.thumbnail((SAMPLE, SAMPLE), Image.Resampling.NEAREST, reducing_gap=None)
    sample = np.asarray(whole).reshape(-1, 4)
    reading.kind = QCoreApplication.translate(
        "Palettes", "a picture with no replay in it, by its main colours"
    )
    for colour in _main_colours(sample[sample[:, 3] > 127, :3]):
        reading.add(Hex(colour[1:]))
    return reading


def _main_colours(pixels: np.typing.NDArray[np.uint8]) -> list[str]:
    """Return the flat colours in order if they fill most of the picture, or else the commonest first."""
    if not len(pixels):
        return []
    colours, first, counts = np.unique(pixels, axis=0, return_index=True, return_counts=True)
    flat = np.flatnonzero(counts >= FLAT * len(pixels))
    if len(flat) > 2 and counts[flat].sum() >= 0.7 * len(pixels):
        found = vision.hex_of(colours[flat[first[flat].argsort()]].astype(float))
    else:
        groups = np.asarray(Image.fromarray(pixels[None]).quantize(32, Image.Quantize.MAXCOVERAGE, 3))[0]
        sizes = np.bincount(groups)
        largest = [each for each in np.argsort(-sizes, kind="stable") if sizes[each] >= MAIN * len(pixels)]
        found = vision.hex_of(np.array([np.median(pixels[groups == each], 0) for each in largest]))
    seen = vision.labs(vision.rgb_of(found), "all")[:1]
    distances, kept = vision.apart(seen, seen)[0], list[int]()
    for index in range(len(found)):
        if (distances[index, kept] >= ALIKE).all():
            kept.append(index)
    return [found[index] for index in kept]
