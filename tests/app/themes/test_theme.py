"""These tests hold every theme to its colour distances and contrasts, as it is really painted."""

import itertools
import json

import msgspec
import pytest
from coloraide import Color
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QColor, QImage, QPainter

from chromafall.games.drop.spheres import ELEMENTS
from chromafall_app.cli import main
from chromafall_app.games.chroma import art as paint
from chromafall_app.games.drop import art as spheres
from chromafall_app.games.drop.spheres import fill_of
from chromafall_app.games.registry import all_parts
from chromafall_app.palettes import vision
from chromafall_app.themes.theme import BUILT_IN, built_in, contrast, mixed
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.sprites import Sprites
from chromafall_app.ui.widgets.backdrop import paint_backdrop

CELL = 40
TILES = [
    *((tile, art.ghost, range(1, 7)) for tile in (art.block, art.gem, paint.tile)),
    (spheres.sphere, spheres.ghost, ELEMENTS),
]
HEX = st.integers(0, 0xFFFFFF).map("#{:06X}".format)


def least_distance(colours, made_for):
    """Return the distance between the closest two colours, worked out by ColorAide alone."""
    distances = []
    for kind, method, _ in vision.MODELS[made_for]:
        seen = [
            (Color(c) if kind == "normal" else Color(c).filter(kind, 1, method=method)).convert("srgb").clip()
            for c in colours
        ]
        distances += [one.delta_e(other, method="2000") for one, other in itertools.combinations(seen, 2)]
    return min(distances)


def pixels(theme, picture, code, xs, y=CELL // 2):
    image = Sprites(CELL, 1, theme)(picture, code).pixmap.toImage()
    colours = (image.pixelColor(x, y) for x in xs)
    return [mixed(theme.well, colour.name(), colour.alphaF()) for colour in colours]


def text_contrast(theme):
    grounds = theme.ground, theme.haze, theme.well, theme.panel, theme.raised
    pairs = [
        *itertools.product((theme.text, theme.dim, theme.accent, theme.warning), grounds),
        (theme.text, theme.line),
    ]
    return min(contrast(*pair) for pair in [*pairs, (theme.ink_on(theme.accent), theme.accent)])


def test_listed_themes_are_18_apart_for_their_vision(capsys):
    assert main(["palette", "list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [theme["vision"] for theme in listed] == ["all"] * 3 + ["protan", "deutan", "tritan", "all"]
    for theme in listed:
        assert least_distance(theme["colours"], theme["vision"]) >= 18, theme["name"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_text_and_focus_rings_stand_out(name):
    theme = built_in(name)
    focused = mixed(theme.panel, theme.accent, 0.26)
    least = 7 if name == "contrast" else 4.5
    assert text_contrast(theme) >= least
    assert contrast(theme.text, focused) >= least


@pytest.mark.parametrize("name", BUILT_IN)
def test_glyphs_edges_and_ghosts_are_3_to_1_as_painted(name, qapp):
    theme = built_in(name)
    for tile, ghost, codes in TILES:
        for code in codes:
            for picture in tile, ghost:
                edge = [pixel for y in range(17, 23) for pixel in pixels(theme, picture, code, range(7), y)]
                assert max(contrast(pixel, theme.well) for pixel in edge) >= 3, (picture, code)
            across = pixels(theme, tile, code, range(7, 33), 22)
            assert max(contrast(one, other) for one in across for other in across) >= 3, code


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_finish_shows_the_themes_own_colours(name, qapp):
    theme = built_in(name)
    for tile, _, codes in TILES:
        for code in codes:
            colour = QColor(fill_of(code, theme) if tile is spheres.sphere else theme.block(code)).getRgb()
            painted = [
                QColor(pixel).getRgb()
                for y in range(0, CELL, 3)
                for pixel in pixels(theme, tile, code, range(CELL), y)
            ]
            near = [
                pixel
                for pixel in painted
                if max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) <= 16
            ]
            assert len(near) > 0.1 * len(painted), (tile, code)


@pytest.mark.parametrize(
    "theme",
    [*map(built_in, BUILT_IN[:2]), built_in("default").on_ground("#707888")],
    ids=["dark", "light", "middling"],
)
def test_text_stands_out_on_the_top_of_every_backdrop(theme, qapp, monkeypatch):
    monkeypatch.setattr(look, "theme", theme)
    image = QImage(640, 400, QImage.Format.Format_RGB32)
    for parts, level in itertools.product(all_parts().values(), (1, 4, 10)):
        with QPainter(image) as painter:
            paint_backdrop(painter, image.size(), parts.scenery, level)
        grounds = {image.pixelColor(x, y).name() for x in range(0, 640, 9) for y in range(0, 160, 9)}
        assert min(contrast(theme.dim, ground) for ground in grounds) >= 4.5, (parts.spec.id, level)


def test_monochrome_has_no_hue(qapp):
    theme = built_in("mono")
    assert {QColor(colour).saturation() for colour in (*theme.colours, theme.accent, theme.warning)} == {0}


def test_monochrome_has_a_pattern_for_each_colour(qapp):
    one_grey = msgspec.structs.replace(built_in("mono"), colours=("#808080",) * 6)
    bands = {
        tuple(p for y in range(4, 9) for p in pixels(one_grey, art.block, code, range(8, 32), y))
        for code in range(1, 7)
    }
    assert len(bands) == 6


@given(HEX)
def test_text_is_readable_on_any_ground(ground):
    assert text_contrast(built_in("default").on_ground(ground)) >= 4.5


@given(st.lists(HEX, min_size=2, max_size=2), st.sampled_from(list(vision.MODELS)))
def test_our_arrays_agree_with_coloraide(colours, made_for):
    assert vision.closest_pair(colours, made_for).distance == pytest.approx(
        least_distance(colours, made_for), abs=0.01
    )
