"""This module finds the folders for the player's data and settings, which CHROMAFALL_HOME overrides."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("Chromafall", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("Chromafall", appauthor=False)


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("Chromafall", appauthor=False)


def replays_folder() -> Path:
    return data_folder() / "replays"


def themes_folder() -> Path:
    return settings_folder() / "themes"


def settings_file() -> Path:
    return settings_folder() / "settings.json"


def index_file() -> Path:
    return data_folder() / "index.sqlite"


def results_file() -> Path:
    return data_folder() / "results.jsonl"


def exercises_file() -> Path:
    return data_folder() / "exercises.jsonl"


def _home() -> Path | None:
    home = os.environ.get("CHROMAFALL_HOME")
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111 (it never raises)
