"""These tests give palette files to `chromafall palette check`."""

from app.palettes.samples import SIX
from chromafall_app.palettes import vision


def test_check_chooses_six_for_their_roles(run, tmp_path):
    many = ["#808080", *SIX[::-1], "#C81E29", "#FAE61F"]
    (tmp_path / "a.png").write_text(" ".join(many))
    status, [checked], _ = run("palette", "check", tmp_path / "a.png", "--json")
    assert status == 0
    assert checked["colours"] == many
    assert checked["chosen"][2].startswith("#FAE61")
    assert len(set(checked["chosen"])) == 6
    assert checked["distance"] >= round(vision.closest_pair(SIX, "all").distance, 2)


def test_check_says_when_there_are_too_few(run, tmp_path):
    (tmp_path / "a.png").write_text(" ".join(SIX[:5]))
    status, [checked], _ = run("palette", "check", tmp_path / "a.png", "--json")
    assert status == 1
    assert checked == {"colours": SIX[:5], "error": "a theme needs six different colours, and this has 5"}


def test_check_completes_a_short_palette_and_says_what_it_did(run, tmp_path):
    (tmp_path / "a.txt").write_text("Mine\n" + " ".join(SIX[:2]))
    status, [checked], _ = run("palette", "check", tmp_path / "a.txt", "--json", "--complete")
    assert status == 0
    assert checked["chosen"] == SIX[:2] + checked["added"]
    assert len(set(checked["chosen"])) == 6
    assert checked["passed_over"] == ["line 1: 'Mine'"]
