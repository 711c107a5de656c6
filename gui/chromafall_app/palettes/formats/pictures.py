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
FINE, PATCH = 1024, 4  # the same, when looking for swatches, and the side of the least swatch at that size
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
            picture.draft("RGB", (FINE, FINE))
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
    whole.thumbnail((FINE, FINE), Image.Resampling.NEAREST, reducing_gap=None)
    swatches = _swatches(np.asarray(whole).view(">u4")[..., 0])
    whole.thumbnail((SAMPLE, SAMPLE), Image.Resampling.NEAREST, reducing_gap=None)
    sample = np.asarray(whole).reshape(-1, 4)
    reading.kind = QCoreApplication.translate(
        "Palettes", "a picture with no replay in it, by its main colours"
    )
    for colour in _distinct(swatches + _main_colours(sample[sample[:, 3] > 127, :3])):
        reading.add(Hex(colour[1:]))
    return reading


def _swatches(pixels: np.typing.NDArray[np.uint32]) -> list[str]:
    """Return the colours of the flat patches in order, if most of the picture is one plain colour."""
    if min(pixels.shape) < PATCH or np.unique(pixels, return_counts=True)[1].max() < pixels.size / 2:
        return []
    patches = np.lib.stride_tricks.sliding_window_view(pixels, (PATCH, PATCH))
    corners = patches[..., 0, 0]
    flat = corners[(patches == corners[..., None, None]).all((2, 3)) & (corners & 255 > 127)]
    colours, first, counts = np.unique(flat >> 8, return_index=True, return_counts=True)
    largest = np.argsort(-counts, kind="stable")[:EXACT]
    return [f"#{colour:06X}" for colour in colours[largest[first[largest].argsort()]].tolist()]


def _main_colours(pixels: np.typing.NDArray[np.uint8]) -> list[str]:
    """Return the flat colours in order if they fill most of the picture, or else the commonest first."""
    if not len(pixels):
        return []
    colours, first, counts = np.unique(pixels, axis=0, return_index=True, return_counts=True)
    flat = np.flatnonzero(counts >= FLAT * len(pixels))
    if len(flat) > 2 and counts[flat].sum() >= 0.7 * len(pixels):
        return vision.hex_of(colours[flat[first[flat].argsort()]].astype(float))
    groups = np.asarray(Image.fromarray(pixels[None]).quantize(32, Image.Quantize.MAXCOVERAGE, 3))[0]
    sizes = np.bincount(groups)
    largest = [each for each in np.argsort(-sizes, kind="stable") if sizes[each] >= MAIN * len(pixels)]
    return vision.hex_of(np.array([np.median(pixels[groups == each], 0) for each in largest]))


def _distinct(found: list[str]) -> list[str]:
    """Return the colours without those that are like an earlier one."""
    if not found:
        return []
    seen = vision.labs(vision.rgb_of(found), "all")[:1]
    distances, kept = vision.apart(seen, seen)[0], list[int]()
    for index in range(len(found)):
        if (distances[index, kept] >= ALIKE).all():
            kept.append(index)
    return [found[index] for index in kept]
