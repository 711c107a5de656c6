"""All that is kept, in one place for the screens."""

import secrets
from pathlib import Path

from chromafall.bots import BOTS
from chromafall.games import GAMES
from chromafall.games.options import Options, Value, check_options, salvage_options
from chromafall.games.spec import Spec
from chromafall.replay.header import SUFFIX, Seat
from chromafall.replay.writer import Recorder
from chromafall_app.request import Request
from chromafall_app.storage import folders
from chromafall_app.storage.index import Index, Saved
from chromafall_app.storage.settings import SettingsFile, Sitter


class Store:
    def __init__(self) -> None:
        self.file = SettingsFile(folders.settings_folder() / "settings.json")
        self.settings = self.file.values
        self.unplayable: set[Path] = set()  # saved games that failed to resume, and must not hide older ones
        self.installation = folders.installation_id()
        self.index = Index(
            folders.data_folder() / "index.sqlite", folders.replays_folder(), self.installation
        )

    def last_saved(self) -> Saved | None:
        games = self.index.saved_games()
        return next(
            (saved for saved in games if saved.game in GAMES and saved.path not in self.unplayable), None
        )

    def options(self, spec: Spec) -> dict[str, Value]:
        """The options that the player last chose."""
        return salvage_options(spec.options, self.stored_options(spec))

    def keep_options(self, spec: Spec, options: Options) -> None:
        self.settings.options[spec.id] = {**self.stored_options(spec), **options}

    def stored_options(self, spec: Spec) -> dict[str, object]:
        """Unchecked, and with those that do not apply at present."""
        stored = self.settings.options.get(spec.id)
        return stored if isinstance(stored, dict) else {}

    def sitter(self, seat: int) -> Sitter:
        """Until the player says otherwise, bots take all but the first seat."""
        stored = self.settings.seats
        sitter = stored[seat] if seat < len(stored) else Sitter(bot="easy" if seat else "")
        return sitter if sitter.bot in BOTS else Sitter(sitter.name)

    def keep_sitter(self, seat: int, sitter: Sitter) -> None:
        self.settings.seats += map(self.sitter, range(len(self.settings.seats), seat + 1))
        self.settings.seats[seat] = sitter

    def _seats(self, request: Request) -> list[Seat]:
        spec = request.spec
        count = spec.seats(check_options(spec.id, spec.options, request.options))
        sitters = [self.sitter(seat) for seat in range(count)] if count > 1 else [Sitter()]
        return [Seat("bot", each.bot) if each.bot else Seat("person", each.name) for each in sitters]

    def begin(self, request: Request) -> Recorder:
        """A new game. Its file appears when it is first written."""
        header, session = request.begin(self._seats(request), self.installation)
        name = f"{header.began:%Y-%m-%d-%H%M%S}-{header.game}-{secrets.token_hex(3)}{SUFFIX}"
        return Recorder(folders.replays_folder() / name, header, session)
