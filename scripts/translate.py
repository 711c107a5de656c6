"""Bring the Korean up to date: python scripts/translate.py

It gathers the app's strings into resources/translations/ko.ts, lists those that have no translation yet,
and compiles ko.qm. Fill them in, by hand or with Qt Linguist, and run it again.
"""

import json
import subprocess
import tempfile
import tomllib
from importlib import resources
from pathlib import Path
from xml.etree import ElementTree

import workspace

KOREAN = workspace.ROOT / "resources/translations/ko.ts"


def gather(file: Path) -> list[tuple[str, str, str]]:
    """Update a file, and return each message's context, source and translation."""
    folder = workspace.ROOT / "resources"
    named = json.loads((folder / "puzzles/drop.json").read_text("utf-8"))
    named += [json.loads(theme.read_text("utf-8")) for theme in sorted(folder.glob("themes/*.json"))]
    book = tomllib.loads((folder / "lessons.toml").read_text("utf-8"))
    texts = [("Names", each["name"]) for each in named]
    texts += [("Lessons", game["about"]) for game in book["games"].values()]
    texts += [
        ("Lessons", step[part]) for step in book["steps"].values() for part in ("title", "rule", "task")
    ]
    texts += [("Lessons", task) for step in book["steps"].values() for task in step.get("then", ())]
    with tempfile.TemporaryDirectory() as scratch:
        names = Path(scratch, "names.py")
        names.write_text(
            "".join(f'QCoreApplication.translate("{context}", "{text}")\n' for context, text in texts)
        )
        sources = sorted((workspace.ROOT / "gui").rglob("*.py"))
        _qt(
            "lupdate",
            *sources,
            names,
            "-no-obsolete",
            "-locations",
            "none",
            "-target-language",
            "ko",
            "-ts",
            file,
        )
    return [
        (context.findtext("name", ""), message.findtext("source", ""), _finished(message))
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    ]


def _finished(message: ElementTree.Element) -> str:
    return "" if message.find("translation[@type]") is not None else message.findtext("translation", "")


def _qt(tool: str, *arguments: str | Path) -> None:
    subprocess.run([str(resources.files("PySide6") / tool), "-silent", *map(str, arguments)], check=True)


def main() -> None:
    missing = [f"{context}: {source}" for context, source, korean in gather(KOREAN) if not korean]
    _qt("lrelease", "-nounfinished", KOREAN)
    if missing:
        print("Not yet translated, and so shown in English:", *missing, sep="\n")


if __name__ == "__main__":
    workspace.enter_if_needed(window=False)
    main()
