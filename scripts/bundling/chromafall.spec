# PyInstaller's recipe. scripts/bundle.py runs it.
import sys

sys.path.insert(0, f"{SPECPATH}/..")
from bundling import contents, desktop, notices

found = Analysis(
    ["entry.py"],
    pathex=[str(contents.SITE)],
    datas=contents.data_files(),
    hiddenimports=contents.kernels(),
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.pruned(found.binaries, found.datas)
archive = PYZ(found.pure)
programs = [
    EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=desktop.program_icon())
    for name, console in (("chromafall-window", False), ("chromafall", True))
]
folder = COLLECT(*programs, binaries, datas, notices.gather(binaries), name="Chromafall")
if sys.platform == "darwin":
    BUNDLE(folder, name="Chromafall.app", icon=desktop.program_icon(), info_plist=desktop.info_plist())
