"""These tests check how colours that are too alike are moved apart."""

import pytest

from app.palettes.samples import SIX
from chromafall_app.palettes import search, vision


@pytest.mark.parametrize("made_for", vision.MODELS)
def test_fixing_moves_only_what_is_unlocked_and_only_just_enough(made_for):
    for colours in SIX, ["#777777"] * 6:
        fixed = search.fix(colours, {0}, made_for)
        assert fixed[0] == colours[0]
        assert vision.closest_pair(fixed, made_for).distance >= 15
        if fixed != colours:
            assert vision.closest_pair(fixed, made_for).distance < 15.5
        assert search.fix(fixed, (), made_for) == fixed


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_a_few_colours_keep_their_roles_and_are_completed(count):
    six = search.choose_six(SIX[:count][::-1])
    assert six[:count] == SIX[:count]
    assert vision.closest_pair(six, "all").distance >= min(
        12, vision.closest_pair(SIX[:count], "all").distance - 4
    )


def test_a_role_takes_a_muted_colour_of_its_hue_before_a_dark_grey():
    muted = ["#B86068", "#5C80AA", "#E8CC88", "#B08CAC", "#A0BC88", "#D08868"]
    assert search.choose_six(["#2C3440", "#ECEEF4", *muted[::-1]]) == muted
