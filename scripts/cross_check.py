"""Build the kernels for other systems, and run them where Linux can: python scripts/cross_check.py [TARGET…]

It needs Linux on x86-64, with micromamba, wine and qemu-user. The kernels are compiled by Zig against
conda-forge's Pythons, and the tests are run by those Pythons. All of it is kept in build/cross.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import workspace

WORK = workspace.ROOT / "build/cross"
ENGINE_TESTS = ["tests/engine"]
WINDOW_TESTS = [
    "tests/app/storage",
    "tests/app/screens/test_about.py",
    "tests/app/screens/test_lessons.py",
    "tests/app/screens/test_library.py",
    "tests/app/screens/test_play.py",
    "tests/app/screens/test_progress.py",
    "tests/app/screens/test_watching.py",
    "tests/app/shell/test_crash_handler.py",
    "tests/app/shell/test_desktop.py",
    "tests/app/shell/test_opener.py",
    "tests/app/ui/test_files.py",
]
# Wine 8 cannot run NumPy 2, or a later Qt.
LIBRARIES = ["msgspec", "numpy<2", "platformdirs", "coloraide", "pytest", "hypothesis<6.140", "colorama"]
QT_LIBRARIES = ["PySide6-Essentials==6.8.*", "pytest-qt"]
# As in setup.py, a module whose name ends in one of these gets those instructions on x86-64.
WIDER = {
    "avx2": ["-DCHROMAFALL_AVX2", "-mavx2"],
    "avx512": ["-DCHROMAFALL_AVX512", "-mavx512vl", "-mavx512bw", "-mavx512dq", "-mavx512vpopcntdq"],
}


class Target(NamedTuple):
    """A target is another system, with what it takes to compile for it and to run its Python here."""

    zig: str
    suffix: str
    flags: list[str]
    link: list[str]
    back_end: str
    wheels: str = ""  # pip's name for the platform
    runner: str = ""  # the program that runs its Python here


TARGETS = {
    "win-64": Target(
        "x86_64-windows-gnu", ".pyd", ["-DMS_WIN64"], ["-lpython3"], "sse2", "win_amd64", "wine"
    ),
    "linux-aarch64": Target(
        "aarch64-linux-gnu.2.17", ".abi3.so", ["-fPIC"], [], "neon", "manylinux2014_aarch64", "qemu-aarch64"
    ),
    "osx-arm64": Target("aarch64-macos", ".abi3.so", [], ["-undefined", "dynamic_lookup"], "neon"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    names = parser.parse_args().targets or list(TARGETS)
    if unknown := set(names) - set(TARGETS):
        parser.error(f"no such target: {', '.join(unknown)}")
    tools = {"micromamba", *(TARGETS[name].runner for name in names)} - {""}
    if missing := [tool for tool in sorted(tools) if not shutil.which(tool)]:
        sys.exit(f"This needs {' and '.join(missing)} on the PATH.")
    workspace.prepare("cross")
    results = {name: _check(name, TARGETS[name]) for name in names}
    print("\n".join(f"{name}: {result}" for name, result in results.items()))
    sys.exit(1 if "FAILED" in results.values() else 0)


def _check(name: str, target: Target) -> str:
    python, site = WORK / name / "python", WORK / name / "site"
    workspace.say(f"Building for {name}...")
    if not python.exists():
        create = ["micromamba", "create", "-y", "-p", str(python), "--platform", name, "-c", "conda-forge"]
        sysroot = ["sysroot_linux-aarch64"] if name.startswith("linux") else []
        workspace.run_quietly([*create, "python=3.11", *sysroot], "Its Python could not be installed.")
    _build(target, python, site)
    if not target.runner:
        return "compiled, and not run"
    return "passed" if _run_tests(target, python, site) else "FAILED"


def _build(target: Target, python: Path, site: Path) -> None:
    sources = {"chromafall": "engine/chromafall", "chromafall_app": "gui/chromafall_app"}
    for package, source in {**sources, "chromafall_resources": "resources"}.items():
        shutil.rmtree(site / package, ignore_errors=True)
        shutil.copytree(workspace.ROOT / source, site / package, ignore=shutil.ignore_patterns("*.so"))
    for metadata in workspace.VENV.glob("lib/*/site-packages/chromafall-*.dist-info"):
        shutil.copytree(metadata, site / metadata.name, dirs_exist_ok=True)
    headers = next(python.glob("include/**/Python.h")).parent
    includes, part = [f"-I{headers}", f"-I{workspace.KERNELS}"], site.parent / "module.o"
    link = ["-shared", "-O3", "-s", *(f"-L{each}" for each in python.glob("libs"))]
    zig = [str(workspace.PYTHON), "-m", "ziglang", "cc", "-target", target.zig]
    for name, kernel in workspace.kernel_modules().items():
        code = workspace.ROOT / "build/cython" / kernel.relative_to(workspace.ROOT).with_suffix(".c")
        built = site / (name.replace(".", "/") + target.suffix)
        flags = ["-c", "-O3", "-g0", "-w", "-fno-strict-aliasing", "-DPy_LIMITED_API=0x030B0000"]
        if target.zig.startswith("x86_64"):
            flags += WIDER.get(name.rpartition("_")[2], [])
        workspace.run_quietly([*zig, *flags, *target.flags, *includes, code, "-o", part], f"{name} failed.")
        # Linking is a step apart, or Zig would build its C library again for each set of instructions.
        workspace.run_quietly([*zig, *link, part, *target.link, "-o", built], f"{name} did not link.")


def _run_tests(target: Target, python: Path, site: Path) -> bool:
    windows = target.runner == "wine"
    libraries, tests = LIBRARIES, ENGINE_TESTS
    if windows:
        libraries, tests = LIBRARIES + QT_LIBRARIES, ENGINE_TESTS + WINDOW_TESTS
    if not (site / "pytest").exists():
        foreign = ["--platform", target.wheels, "--python-version", "3.11", "--only-binary", ":all:"]
        workspace.pip([*foreign, "--target", str(site), *libraries], "Its libraries could not be installed.")
    variables = {**os.environ, "PYTHONPATH": str(site), "CHROMAFALL_BACK_END": target.back_end}
    if windows:
        variables |= {"WINEPREFIX": str(WORK / "wine"), "WINEDEBUG": "-all", "PYTHONPATH": f"Z:{site}"}
        variables |= {
            "WINEPATH": f"Z:{python}/Library/bin",
            "WINEQT_QPA_FONTDIR": "Z:/usr/share/fonts/truetype/dejavu",
        }
        command = ["wine", str(python / "python.exe")]
    else:
        sysroot = python / "aarch64-conda-linux-gnu/sysroot"
        command = [target.runner, "-L", str(sysroot), str(python / "bin/python3.11")]
        variables["PYTEST_ADDOPTS"] = "-k 'not test_importing_loads'"  # qemu cannot start a second Python
    pytest = ["-P", "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"]
    # It runs through pipes, because under wine Python cannot start on every kind of stream.
    done = subprocess.run(
        [*command, *pytest, *tests],
        cwd=workspace.ROOT,
        env=variables,
        input="",
        capture_output=True,
        text=True,
        check=False,
    )
    workspace.say(done.stdout[-8000:] + done.stderr[-2000:])
    return done.returncode == 0


if __name__ == "__main__":
    main()
