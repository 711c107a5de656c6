"""Each strip shows one deed, in frames that are evenly spaced in time."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

import workspace
from chromafall.bots import THINKING_TIME, autoplay
from chromafall.core.options import Options
from filming.camera import Camera, open_camera, sheet

FRAMES = 10
ARCADE: Options = {"edition": "arcade", "style": "relax", "speed": "untimed"}


class Deed(NamedTuple):
    """A deed is some actions in a position, and the ms over which they play out."""

    game: str
    options: Options
    position: Mapping[str, object]
    actions: tuple[str, ...]
    lasts: int


def _bomb(sign: str) -> Deed:
    board = ("P . . . . . G|", "G R . . B . R", "Y B . . O P Y", "B R R . P G B", "R Y G O Y R- O")
    return Deed("tetcolor", ARCADE, {"board": board, "pieces": (f"R{sign}",)}, ("hard_drop",), 1200)


DEEDS = {
    "three": Deed("tetcolor", ARCADE, {"board": (". R R . Y B G",), "pieces": ("R",)}, ("hard_drop",), 900),
    "all-clear": Deed(
        "duo", ARCADE, {"board": (". . R R . . . . . .",), "pieces": ("R",)}, ("hard_drop",), 1800
    ),
    **{
        name: _bomb(sign)
        for name, sign in zip(
            ("bomb", "row", "column", "lightning", "mega", "activator"), "*-|!@^", strict=True
        )
    },
    "bleed": Deed(
        "chroma",
        {"clock": "untimed"},
        {
            "board": ("Y Y . . P P", "P P R R P P", "G G G G G G"),
            "pieces": ("B B",),
            "targets": ("P", "G", "Y"),
        },
        ("hard_drop",),
        1800,
    ),
    "cascade": Deed(
        "drop",
        {"mode": "puzzle"},
        {
            "board": (". T T . . . . .", "T S I . . . . .", "I I F . F T H ."),
            "hand": ("H", "F"),
            "target": 2,
        },
        ("release 2 4",),
        2400,
    ),
    "top-out": Deed(
        "tetcolor",
        ARCADE,
        {"board": (". . G B Y . .", ". . P O R . .") * 7 + (". . G B Y . .",), "pieces": ("R O P",)},
        ("hard_drop",),
        1700,
    ),
}


def make() -> None:
    folder = workspace.ROOT / "build/strips"
    folder.mkdir(parents=True, exist_ok=True)
    with open_camera() as camera:
        for name, deed in DEEDS.items():
            camera.start(deed.game, deed.options, position=deed.position)
            camera.act(*deed.actions)
            _strip(camera, deed.lasts).save(folder / f"{name}.png")
        camera.start("tetcolor", ARCADE, seed=3)
        lasts = go_to_a_chain(camera, 6)
        camera.act(*camera.advice("hard"))
        _strip(camera, lasts + 900).save(folder / "chain.png")
    workspace.say(f"The strips are in {folder}.")


def go_to_a_chain(camera: Camera, passes: int, moves_before: int = 0) -> int:
    """Let the hard bot play until a chain of so many passes is some moves off, and return its ms."""
    ahead, moves = camera.screen.session.clone(), 0
    while True:
        before, began = sum(ahead.match.chains), ahead.match.time
        autoplay(ahead, "hard", 1)
        if sum(ahead.match.chains) - before >= passes:
            camera.skip("hard", moves - moves_before)
            return ahead.match.time - began - THINKING_TIME
        moves += 1


def _strip(camera: Camera, lasts: int) -> Image.Image:
    well, frames = camera.screen.game_view.well.adjusted(-16, -16, 16, 16), []
    camera.run(40)
    for _ in range(FRAMES):
        frames.append(camera.shoot(well))
        camera.run(lasts // FRAMES)
    return sheet(frames, FRAMES)
