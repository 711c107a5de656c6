"""These tests give the sight test to simulated observers, and name the colours of themes."""

import pytest

from benchmarks.sight import observe
from chromafall_app.i18n import block_names
from chromafall_app.palettes import search, vision
from chromafall_app.palettes.fitting import fit
from chromafall_app.palettes.vision import KINDS, Model
from chromafall_app.themes.theme import BUILT_IN, built_in


@pytest.mark.parametrize(("kind", "true_hues"), [("protan", True), ("deutan", True), ("tritan", False)])
def test_a_dichromat_gets_colours_that_are_far_apart_for_them(kind, true_hues):
    model = Model(kind, KINDS[kind])
    likely = observe(model, 1).likely()
    assert model in likely
    assert Model("normal") not in likely
    colours = fit(likely, true_hues=true_hues)
    assert vision.closest_pair(colours, [model]).distance >= (22 if true_hues else 30)
    assert not true_hues or search.off_hue(vision.rgb_of(colours)).diagonal().max() < 23


def test_normal_vision_is_not_taken_for_a_strong_deficiency():
    likely = observe(Model("normal"), 1).likely()
    assert Model("normal") in likely
    assert all(each.severity < 0.8 for each in likely[1:])


@pytest.mark.parametrize("theme", BUILT_IN)
def test_every_theme_has_six_different_names(theme):
    names = [block_names.colour_name(colour, built_in(theme)) for colour in range(1, 7)]
    assert len(set(names)) == 6
    assert theme in ("apart", "mono") or names == ["red", "blue", "yellow", "purple", "green", "orange"]
