"""These tests hold the board to three flashes a second, and to none with reduced motion."""

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from chromafall.core.position import Position
from chromafall.core.start import Start
from chromafall.games import GAMES
from chromafall_app.gameview import game_loop
from chromafall_app.gameview.flashes import Flashes
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from chromafall_app.ui.look import look
from helpers import HERE, cases

FRAME_TIME = 16  # ms
VISIBLY_LIGHTER = 0.01  # in relative luminance, where black is 0 and white is 1
SRGB = np.arange(256) / 255
LINEAR = np.where(SRGB <= 0.04045, SRGB / 12.92, ((SRGB + 0.055) / 1.055) ** 2.4)


def board_of(game, name):
    return next(case["board"] for case in cases(game) if case["name"] == name)


# Each chain is a game, its options, a board, and the actions that set the chain off.
CHAINS = {
    "lines": (
        "duo",
        {"edition": "classic"},
        board_of("duo", "a chain of 66 passes outgrows 64 bits")[-21:],  # which leaves room for a piece
        [*["right"] * 6, "hard_drop"],
    ),
    "blasts": (
        "tetcolor",
        {},
        [". . . . . B- G", ". . . . Y- P| O", ". . . . G O B", "B . . . R| Y P", "R- R R . B| G O"],
        ["hard_drop"],
    ),
}


def watch_chain(player, name):
    """Play a chain to its end, and open its replay."""
    game, options, board, actions = CHAINS[name]
    writer = player.window.store.begin(
        GameRequest(GAMES[game], options, 1, start=Start(Position(tuple(board))))
    )
    writer.session.advance(100)  # so that the replay begins with a still board
    for action in actions:
        writer.session.act(action)
    writer.session.advance(8000)
    writer.session.end()
    writer.close()
    player.go(routes.Analysis(PlayedGame.read(writer.path), playing=True))


def luminance(rgb):
    return LINEAR[rgb] @ (0.2126, 0.7152, 0.0722)


def is_lit(board):
    """Return whether light covers a whole cell of the board as it is painted now.

    Blocks, outlines, sparks and words all leave some of a cell as dark as the well. A flash leaves none,
    unless it is along a diagonal or round a sphere, so the chains here have straight lines and blasts.
    """
    image = board.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    rows, columns, side = board.grid.height, board.grid.width, board.sprites.pixels
    left, top = (board.point(0, rows - 1) * image.devicePixelRatio()).toPoint().toTuple()
    cells = luminance(pixels[top : top + rows * side, left : left + columns * side, :3])
    darkest = cells.reshape(rows, side, columns, side).min(axis=(1, 3))
    well = luminance(list(QColor(look.theme.well).getRgb()[:3]))
    return (darkest > well + VISIBLY_LIGHTER).any()


def painted_flashes(player):
    """Run the replay for two seconds, and return the times at which the board lit up."""
    times, was_lit = [], is_lit(player.screen.board.board)  # a high stack has a steady tint
    for time in range(0, 2000, FRAME_TIME):
        player.clock[0] += FRAME_TIME
        player.screen.player.tick()
        lit = is_lit(player.screen.board.board)
        if lit and not was_lit:
            times.append(time)
        was_lit = lit
    return times


def most_in_a_second(times):
    return max((sum(start <= time < start + 1000 for time in times) for start in times), default=0)


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize("keys", ["", "Up"], ids=["normal speed", "double speed"])
def test_no_second_has_more_than_three_painted_flashes(player, chain, keys):
    watch_chain(player, chain)
    player.tap(keys)
    assert 1 <= most_in_a_second(painted_flashes(player)) <= 3


@pytest.mark.parametrize("chain", CHAINS)
def test_without_the_limiter_the_same_chains_flash_too_often(player, chain, monkeypatch):
    monkeypatch.setattr(Flashes, "allow", lambda *arguments, **keywords: True)
    watch_chain(player, chain)
    player.tap("Up")
    assert most_in_a_second(painted_flashes(player)) > 3


@pytest.mark.parametrize("chain", CHAINS)
def test_a_replay_faster_than_double_speed_paints_no_flash(player, chain):
    watch_chain(player, chain)
    player.tap("Up Up")
    assert painted_flashes(player) == []


@pytest.mark.parametrize("chain", CHAINS)
def test_reduced_motion_paints_no_flash(player, chain):
    player.window.store.settings.reduced_motion = True
    player.window.apply_settings()
    watch_chain(player, chain)
    assert painted_flashes(player) == []


@pytest.mark.parametrize(
    ("name", "keys"),
    [("duo-arcade-crazy", ""), ("duo-arcade-crazy", "Up"), ("drop-sprint", "Up"), ("chroma-timed", "Up")],
)
def test_the_limiter_allows_three_a_second_while_a_replay_runs_or_is_stepped(player, monkeypatch, name, keys):
    flashes, allow = set(), Flashes.allow

    def watched(self, time, delay=0, **kind):
        if allowed := allow(self, time, delay, **kind):
            flashes.add(game_loop.clocks()[0] + delay)
        return allowed

    monkeypatch.setattr(Flashes, "allow", watched)
    player.go(
        routes.Library(), routes.Analysis(PlayedGame.read(HERE / f"replays/{name}.chromafall"), playing=True)
    )
    player.tap(keys)
    for frame in range(500):
        player.clock[0] += 33
        if frame > 400:
            player.tap("Period")
        player.screen.player.tick()
    times = sorted(flashes)
    assert times
    assert all(later - earlier >= 1000 for earlier, later in zip(times, times[3:], strict=False))


def test_reduced_motion_has_no_flash_and_no_particle(player):
    player.window.store.settings.reduced_motion = True
    player.window.apply_settings()
    player.start(board=["R* R R . . . ."])
    player.screen.game_view.renderer.board.sprites._made.clear()
    player.screen.game_view._paint_timer.stop()
    player.tap("Space")
    player.wait(2000)
    drawn = {
        (key[0].__name__, key[-1] is True) for key in player.screen.game_view.board.sprites._made if key[1:]
    }
    assert {("loop", False), ("blasted", False)} <= drawn
    assert not drawn & {
        ("loop", True),
        ("blasted", True),
        ("burst", False),
        ("trail", False),
        ("ring", False),
    }
