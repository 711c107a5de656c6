"""Text files as people really save them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    """The codec for a file that starts with these bytes. It drops the byte order mark."""
    return next((name for mark, name in _MARKS if start.startswith(mark)), "utf-8-sig")


def as_utf8(data: bytes) -> bytes:
    encoding = encoding_of(data)
    if encoding == "utf-8-sig":
        return data.removeprefix(codecs.BOM_UTF8)
    return data.decode(encoding, "replace").encode()


def is_text(start: bytes) -> bool:
    """False for the first line of a picture, an archive or a program."""
    return encoding_of(start) != "utf-8-sig" or not (
        b"\0" in start or start.startswith((b"\x89PNG", b"%PDF"))
    )
