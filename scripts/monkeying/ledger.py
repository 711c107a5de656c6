"""The ledger notes every move that the window showed, and checks that the files hold them."""

import os
from pathlib import Path

from chromafall import BadReplay
from chromafall.replay.writer import ReplayWriter
from chromafall_app.screens.play.screen import PlayScreen
from chromafall_app.storage import folders
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.store import Store


class Ledger:
    """A game must outlive any harm while the app has it open, and after that all but harm to its own file."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self.game_count = 0
        self._open: dict[ReplayWriter, int] = {}  # with the moves that each has shown
        self._closed: dict[Path, tuple[int, int]] = {}  # the moves and score that each file must hold
        self._harmed = False  # since the game in play was last checked

    def follow(self, screen: object, store: Store) -> None:
        """Note the game in play, and check each game that has just been left."""
        live = None
        if isinstance(screen, PlayScreen) and screen.session.begun:
            live = screen.autosave.writer
            self._follow_live(live)
        for writer in [each for each in self._open if each is not live and each not in store.unsaved]:
            del self._open[writer]
            match = writer.session.match
            self._closed[writer.path] = match.moves, match.score
            self._check(writer.path, match.moves, match.score)

    def note_harm(self) -> None:
        self._harmed = True

    def forget(self, harmed: Path) -> None:
        """Excuse the closed games at or under a path, since nothing else holds them."""
        self._closed = {
            path: played
            for path, played in self._closed.items()
            if not any(place.is_relative_to(harmed) for place in (path, _in_the_trash(path)))
        }

    def excuse(self, unsaved: list[ReplayWriter]) -> None:
        """Excuse the games that the player gave up, by quitting in spite of a warning."""
        for writer in unsaved:
            self._open.pop(writer, None)

    def check_all(self) -> None:
        self.faults += [f"{writer.path.name} was never saved" for writer in self._open]
        for path, played in self._closed.items():
            self._check(path if path.exists() else _in_the_trash(path), *played)

    def _follow_live(self, writer: ReplayWriter) -> None:
        moves = writer.session.match.moves
        if writer not in self._open:
            self.game_count += 1
            self._closed.pop(writer.path, None)  # it has been resumed
        elif self._harmed and moves != self._open[writer] and _can_write_in(writer.path.parent):
            self._harmed = False
            self._check(writer.path, moves)
        self._open[writer] = moves

    def _check(self, path: Path, moves: int, score: int | None = None) -> None:
        try:
            found = PlayedGame.read(path).session.match
        except BadReplay as error:
            self.faults.append(f"{path.name}: {error}")
            return
        if found.moves != moves or score not in (None, found.score):
            shown = f"{moves} moves" if score is None else f"{moves} moves and {score} points"
            self.faults.append(f"{path.name} holds {found.moves} moves and {found.score} points, not {shown}")


def _in_the_trash(path: Path) -> Path:
    return folders.data_folder() / "deleted" / path.name


def _can_write_in(folder: Path) -> bool:
    return os.access(folder, os.W_OK) or not folder.exists()
