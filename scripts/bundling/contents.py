"""This module decides what goes into the bundle, and what stays out."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import workspace
from chromafall_app.credits import CREDITS

Entry = tuple[str, str, str]  # PyInstaller's: where it goes, where it comes from, and its kind

WORK = workspace.ROOT / "build/bundle"
SITE = WORK / "site"  # the package, installed as a wheel would be
PACKAGES = {credit.package for credit in CREDITS} - {""}
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "readline", "tkinter", "curses", "unittest", "pydoc", "doctest"),
    *("setuptools", "pkg_resources", "Cython", "psutil", "pytest", "typing_extensions", "yaml"),
    *("PySide6.QtOpenGL", "numpy.f2py", "numpy.testing"),
    *(f"pygame.{part}" for part in ("font", "freetype", "_freetype", "ftfont", "imageext", "midi", "pypm")),
]
_UNUSED_FILES = re.compile(
    r"plugins/(egldev|generic|iconeng|imageformats/(?!(lib)?qjpeg)|network|tls|xcbgl|wayland-graphics)"
    r"|q(eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|direct2d|tvirtualkeyboard)|opengl32sw"
    r"|translations/qt(?!base_ko)|direct_url|egg-info|pygame/.*\.(ttf|bmp|icns|ico)$"
)
# A newer system's drivers and fonts need its own of these, and every desktop has them.
_SYSTEM_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s|fontconfig|freetype|X11|glib-|gthread|dbus-1)")


def kernels() -> list[str]:
    """Name the compiled modules, since PyInstaller cannot see what they import."""
    return list(workspace.kernel_modules())


def data_files() -> list[tuple[str, str]]:
    folders = [SITE / "chromafall_resources", *SITE.glob("chromafall-*.dist-info")]
    files = [(str(folder), folder.name) for folder in folders]
    for package in PACKAGES:  # for the versions on the About page
        library = metadata.distribution(package)
        [file] = [file for file in library.files or () if file.match("*.dist-info/METADATA")]
        files.append((str(file.locate()), str(file.parent)))
    return files


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = (
        [each for each in entries if not _UNUSED_FILES.search(Path(each[0]).as_posix())]
        for entries in (binaries, datas)
    )
    if sys.platform != "linux":
        return binaries, datas
    binaries = _still_needed(binaries)
    kept = {each[0] for each in binaries}
    return [*map(_slimmed, binaries)], [each for each in datas if each[2] != "SYMLINK" or each[1] in kept]


def _still_needed(binaries: list[Entry]) -> list[Entry]:
    """Leave out the libraries that only a pruned plugin asked for."""
    needed = [
        each for each in binaries if each[2] == "EXTENSION" or re.search("plugins/|^libpython", each[0])
    ]
    spare = [each for each in binaries if each not in needed and not _SYSTEM_LIBRARIES.match(each[0])]
    for _, source, _ in needed:  # it grows as we go
        names = re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", source], text=True))
        needed += [each for each in spare if Path(each[0]).name in names and each not in needed]
    return needed


def _slimmed(binary: Entry) -> Entry:
    """Strip the debugging symbols from Python's own libraries. Stripping those of wheels can break them."""
    to, source, kind = binary
    if not (to.startswith("libpython") or "lib-dynload" in to):
        return binary
    (WORK / "slim").mkdir(exist_ok=True)
    copy = shutil.copyfile(source, WORK / "slim" / Path(to).name)
    subprocess.run(["strip", "--strip-debug", copy], check=True)
    return to, str(copy), kind
