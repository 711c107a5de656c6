"""The README has an animated picture of the hard bot's play, and a gallery of the other screens."""

from PIL import Image

import workspace
from benchmarks.frames import wait
from chromafall_app.screens.analysis.screen import AnalysisScreen
from chromafall_app.ui import routes
from filming.camera import Camera, open_camera, sheet
from filming.strips import ARCADE, go_to_a_chain

DOCS = workspace.ROOT / "docs"
FRAME_TIME = 60
FILM_SIZE, STILL_SIZE = (800, 500), (640, 400)


def make() -> None:
    with open_camera() as camera:
        _save_film(_film(camera))
        stills = [still.resize(STILL_SIZE, Image.Resampling.LANCZOS) for still in _stills(camera)]
        sheet(stills, 2).save(DOCS / "gallery.jpg", quality=88, subsampling=0)


def _film(camera: Camera) -> list[Image.Image]:
    frames: list[Image.Image] = []

    def roll(count: int) -> None:
        for _ in range(count):
            frames.append(camera.shoot().resize(FILM_SIZE, Image.Resampling.LANCZOS))
            camera.run(FRAME_TIME)

    camera.start("tetcolor", ARCADE, seed=3)
    go_to_a_chain(camera, 6, moves_before=3)
    for _ in range(4):
        roll(3)
        for action in camera.advice("hard"):
            camera.act(action)
            roll(1 if action == "soft_drop" else 2)
        while not camera.screen.session.match.to_move():
            roll(1)
    roll(30)
    return frames


def _save_film(frames: list[Image.Image]) -> None:
    palette = sheet(frames[::12], 1).quantize(255, Image.Quantize.MEDIANCUT, kmeans=8)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(DOCS / "play.gif", save_all=True, append_images=others, duration=FRAME_TIME, loop=0)


def _stills(camera: Camera) -> list[Image.Image]:
    stills = []
    for game, options, moves in (
        ("duo", ARCADE, 44),
        ("chroma", {"clock": "untimed"}, 9),
        ("drop", {"mode": "duel"}, 22),
    ):
        camera.start(game, options, seed=5)
        camera.skip("medium", moves)
        while camera.screen.session.match.to_move() != (0,) or camera.screen.game_view.animating:
            camera.run(100)
        wait(100)
        stills.append(camera.shoot())
    camera.start("tetcolor", ARCADE, seed=2)
    camera.skip("easy", 60)
    camera.window.router.open(routes.Analysis(camera.screen.autosave.played_game()))
    screen = camera.window.current
    assert isinstance(screen, AnalysisScreen)
    while not screen.reviewer.done:
        wait(50)
    for _ in range(4):
        screen.run("next_mistake")
    wait(400)
    return [*stills, camera.shoot()]
