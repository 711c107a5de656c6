"""The camera starts games in the real window, presses their buttons, and takes pictures."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from unittest import mock

from PIL import Image
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from benchmarks.frames import open_window, play_screen, wait
from chromafall.bots import autoplay, make_bot
from chromafall.core.options import Options
from chromafall.core.start import Start
from chromafall.games import GAMES
from chromafall_app.gameview import game_loop
from chromafall_app.screens.play.screen import PlayScreen
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes

FRAME_TIME = 20


class Camera:
    """The game's clock stands still except in `run`."""

    def __init__(self, window: MainWindow) -> None:
        self.window, self.now = window, 0

    @property
    def screen(self) -> PlayScreen:
        return play_screen(self.window)

    def start(
        self, game: str, options: Options, seed: int = 1, position: Mapping[str, object] | None = None
    ) -> None:
        spec = GAMES[game]
        start = Start(spec.position_type.read(position)) if position else None
        self.window.router.open_from_home(routes.Play(GameRequest(spec, options, seed, start=start)))
        wait(1300 if self.screen.game_view.view.timed else 300)

    def skip(self, bot: str, moves: int) -> None:
        autoplay(self.screen.session, bot, moves)
        self.screen.game.jump()
        self.run(0)

    def advice(self, bot: str) -> list[str]:
        session = self.screen.session
        player = session.match.to_move()[0]
        view = session.match.view(player)
        return view.actions_for(make_bot(bot, session.spec, 1, player)(view))

    def act(self, *actions: str) -> None:
        screen = self.screen
        for action in actions:
            screen.loop.happened.emit(screen.session.act(action, screen.session.match.to_move()[0]))
        self.run(0)

    def run(self, ms: int) -> None:
        for passed in range(0, max(1, ms), FRAME_TIME):
            self.now += min(FRAME_TIME, ms - passed)
            self.screen.loop.tick()

    def shoot(self, part: QRect | None = None) -> Image.Image:
        image = (
            self.window.grab(part or self.window.rect())
            .toImage()
            .convertToFormat(QImage.Format.Format_RGBX8888)
        )
        return Image.frombytes(
            "RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGBX"
        )


@contextmanager
def open_camera() -> Iterator[Camera]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with open_window() as window:
        window.store.is_first_start = False
        camera = Camera(window)
        with mock.patch.object(game_loop, "clocks", lambda: (camera.now, camera.now)):
            yield camera


def sheet(pictures: list[Image.Image], across: int, gap: int = 6) -> Image.Image:
    width, height = (max(picture.size[axis] for picture in pictures) + gap for axis in (0, 1))
    whole = Image.new("RGB", (width * across - gap, height * -(-len(pictures) // across) - gap))
    for index, picture in enumerate(pictures):
        whole.paste(picture, (index % across * width, index // across * height))
    return whole
