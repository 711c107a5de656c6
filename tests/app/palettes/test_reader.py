"""These tests read palettes in every format, whole and damaged."""

import contextlib
import re
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from app.palettes.samples import BINARY, OTHERS, RGB, SAMPLES, SIX, TEXTS, archive, ase, lines, picture
from chromafall_app.palettes import reader, search, theme_code, vision
from chromafall_app.palettes.errors import BadPalette
from chromafall_app.storage.own_themes import ROLES, Palette


@pytest.mark.parametrize("kind", TEXTS)
def test_text_reads_the_same_however_it_was_saved(kind):
    for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252":
        for end in "\n", "\r\n", "\r":
            data = TEXTS[kind].replace("\n", end).encode(encoding)
            assert reader.read(data).colours == SIX, (encoding, end)


@pytest.mark.parametrize("kind", BINARY)
def test_a_binary_file_is_read_whole_or_called_cut(kind):
    assert reader.read(BINARY[kind]).colours == SIX
    for size in range(12, len(BINARY[kind])):
        with pytest.raises(BadPalette, match=f"cut short at byte {size}"):
            reader.read(BINARY[kind][:size])


@pytest.mark.parametrize(
    ("data", "colours"),
    [
        (b"red, hot pink\nsky blue", ["#FF0000", "#FF69B4", "#87CEEB"]),
        (b"f00\n0f0", ["#FF0000", "#00FF00"]),
        (ase((b"Gray", 0.5), (b"CMYK", 0, 1, 1, 0), (b"LAB ", 1, 0, 0)), ["#808080", "#FF0000", "#FFFFFF"]),
        (b"#f80\nhsl(120, 100%, 25%)\ngold\n1.0 0.0 1.0", ["#FF8800", "#008000", "#FFD700", "#FF00FF"]),
        (b'{"Charcoal": "264653", "Snow": "ffffff"}', ["#264653", "#FFFFFF"]),
        (b'{"colors": [{"red": 1, "green": 0, "blue": 0, "alpha": 1}]}', ["#FF0000"]),
        (b'<ColorSet><ColorSetEntry><sRGB r="1.2" g="0.2" b="0"/></ColorSetEntry></ColorSet>', ["#FF3300"]),
        (b"<resources><color>#8F00</color><color>#F00F</color></resources>", ["#FF0000", "#0000FF"]),
        (b'<color name="a">#8F00</color>\n<color name="b">#F00F</color>', ["#FF0000", "#0000FF"]),
        (b'[{mode: "oklab", l: 0.62796, a: 0.22486, b: 0.12585}]', ["#FF0000"]),
        (b":root { --black: 0 0 0; --c: 0 0 255 }", ["#000000", "#0000FF"]),
        (b"#00f\nrgb(0, 255, 0)\ncmyk(0, 100, 100, 0)", ["#0000FF", "#00FF00", "#FF0000"]),
    ],
    ids=[
        *("names", "three digits", "colour models", "mixed", "only digits", "whole fractions", "deep colour"),
        *("android", "android's lines", "oklab", "black channels", "one of each"),
    ],
)
def test_other_notations_are_read(data, colours):
    assert reader.read(data).colours == colours


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"GIMP Palette\n1 2 3\n1 256 3", "line 3: '1 256 3' has a value out of range"),
        (b"GIMP Palette\n1 2 3\n1 2", "line 3: '1 2' is not a whole colour"),
        (b"JASC-PAL\n0100\n16\n1 2 3", "ends at line 4"),
        (b"1 255 0 0", "line 1 has 4 numbers"),
        (b"#aabb11\n#aabb12\n#GG0000", "line 3"),
        (b"#aabb11\n#7788", "line 2"),
        (b"a { --b: #44556; }", "line 1"),
        (b"aabb11\naab", "line 2: 'aab' is not a whole"),
        (b"#aabb11\n#aabb1", "line 2"),
        (b"a {\n color: rgb(1, 2, 300) }", "line 2: .* out of range"),
        (b"a {\n color: #aabbcc;", "ends at line 2"),
        (ase((b"RGB ", 0, 0, 7)), "byte 22 has a value out of range"),
        (b"PK\3\4\0\0", "damaged: File is not a zip"),
        (b"%PDF-1.4", "not a kind of palette"),
        (b"hex\nB5283A\n9.00E+73", "line 3: .* spreadsheet"),
        (b"name,hex\na,B5283A\nb,9900", "line 3: .* spreadsheet"),
        (b'{"colors": ["#B5283A", "#2C6', "damaged"),
        (b"L,C,H\n50,30,40", "line 1: 'L,C,H' does not name the channels"),
        (b"Mine\nX Y Z\n41.2 21.3 1.9", "line 2: 'X Y Z' does not name the channels"),
        (b"Index;R;G\n1;200;30", "does not name the channels"),
        (b"<svg><rect fill=", "damaged"),
        (archive("colorset.xml", " " * (5 << 20)), "^it is larger than the 4 MiB"),
        (archive("sheet.xml", ""), "^it is not a kind of palette"),
        (picture([0], size=(8000, 8000), mode="1"), "50 million pixels"),
        (bytes(reader.MAX_BYTES + 1), "512 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_palette_names_its_cause_and_place(data, cause):
    with pytest.raises(BadPalette, match=cause):
        reader.read(data)


@given(st.data())
def test_any_damage_is_read_or_refused_cleanly(data):
    sample = bytearray(data.draw(st.sampled_from(SAMPLES)))
    for _ in range(3):
        at = data.draw(st.integers(0, len(sample)))
        junk = st.binary(max_size=3) | st.text("#();:{}-.9eF \n٣²", max_size=4).map(str.encode)
        sample[at : at + data.draw(st.sampled_from([0, 1, 5, 999]))] = data.draw(junk)
    with contextlib.suppress(BadPalette):
        for colour in reader.read(bytes(sample)).colours:
            assert re.fullmatch("#[0-9A-F]{6}", colour)


@pytest.mark.parametrize("name", ["Grün", "Señor", "Crème brûlée", "© “Autumn”"])
def test_a_name_that_was_saved_on_windows_keeps_its_letters(name):
    assert reader.read(f"GIMP Palette\nName: {name}\n255 0 0 red\n".encode("cp1252")).name == name


@pytest.mark.parametrize("encoding", ["cp949", "cp1251", "shift_jis", "mac-roman"])
def test_a_name_in_another_code_page_loses_no_colour(encoding):
    data = "GIMP Palette\nName: 가을 Осень 秋の色 Grün\n255 0 0\n0 0 255\n".encode(encoding, "ignore")
    assert len(reader.read(data).colours) == 2


def is_near(colours, wanted, within=1):
    return (
        len(colours) == len(wanted) and np.abs(vision.rgb_of(colours) - vision.rgb_of(wanted)).max() <= within
    )


@pytest.mark.parametrize("kind", OTHERS)
def test_pictures_archives_and_adobe_tables_are_read(kind):
    assert is_near(reader.read(OTHERS[kind]).colours, SIX)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_blurred_picture_gives_its_main_colours(kind):
    found = vision.rgb_of(reader.read(picture(RGB, kind, (300, 60))).colours[:6])
    assert all(np.abs(found - rgb).max(1).min() <= 6 for rgb in RGB)


@pytest.mark.parametrize(
    "form",
    [
        "{0}: #{1}",
        "#{1} {0}",
        "{1} {0}",
        "{0} = {2}, {3}, {4}",
        "{0}\n#{1}",
        "--color-{0}: #{1};",
        "$my-{0}: rgb({2}, {3}, {4});",
        "${0}: #{1}",
        ".{0} {{ margin: 0; background-color: #{1} }}",
        "--color-{0}-600: #{1};",
        "--{0}-100: #EEEEEE; --{0}-500: #{1};",
        "#{1} # {0}",
        "{0}\nCMYK 1, 2, 3, 4\nRGB {2}, {3}, {4}\nHEX #{1}",
        '[|{{"color": "{0}", "code": {{"hex": "#{1}"}}}},|]',
        "name;hex|{0};{1}",
        "colour,R,G,B|{0},{2},{3},{4}",
        "GIMP Palette|{2} {3} {4} {0}",
        '[|{{"name": "{0}", "hex": "{1}", "rgb": [{2}, {3}, {4}]}},|]',
        '{{"colors": {{|"{0}": "{1}",|}}}}',
        '<svg>|<rect id="{0}" style="fill:#{1}"/>|</svg>',
    ],
)
def test_named_roles_keep_their_colours(form):
    head, line, tail = [*(form.split("|") if "|" in form else ["", form]), ""][:3]
    rows = [(role, colour[1:], *rgb) for role, colour, rgb in zip(ROLES, SIX[::-1], RGB[::-1], strict=True)]
    reading = reader.read(f"{head.format()}\n{lines(line, rows[3:] + rows[:3])}{tail.format()}".encode())
    assert search.choose_six(reading.colours, "all", reading.roles) == SIX[::-1]


def test_what_is_passed_over_is_said():
    reading = reader.read(("saved 12 10 24\n" + lines("#{}") + "#00000000").encode())
    assert reading.describe() == (
        "Read as a list. Colours: 6. Passed over: line 1: 'saved 12 10 24'; transparent colours: 1."
    )


@pytest.mark.parametrize("text", [".red { color: #fff; background: #c00 }", "--red-1: #fee;\n--red-9: #c00;"])
def test_a_role_is_not_guessed_from_several_colours(text):
    reading = reader.read(text.encode())
    assert (len(reading.colours), reading.roles) == (2, {})


def test_channels_with_no_agreed_scale_are_passed_over():
    reading = reader.read(b'{"a": {"mode": "oklab", "l": 63, "a": 22, "b": 13}}')
    assert (reading.colours, reading.passed_over) == ([], ["a: 'oklab'"])


def test_a_theme_says_which_colours_it_lacks():
    reading = reader.read(b'{"chromafall_theme": 1, "red": "#C81E28", "blue": "#1E46C8", "green": "#32B450"}')
    assert reading.passed_over == [
        "missing colours, which are at their defaults: yellow, purple, orange, ground"
    ]


@pytest.mark.parametrize(("kind", "within"), [("PNG", 0), ("JPEG", 6)])
def test_small_swatches_on_a_large_page_are_found(kind, within):
    page = np.full((1080, 1920, 3), 255, np.uint8)
    page[:2] = np.random.default_rng(0).integers(0, 256, (2, 1920, 3))  # too many colours to read exactly
    for index, rgb in enumerate(RGB):
        page[500:540, 100 * index + 50 : 100 * index + 90] = rgb
    Image.fromarray(page).save(file := BytesIO(), kind)
    assert is_near(reader.read(file.getvalue()).colours[:7], ["#FFFFFF", *SIX], within)


def test_words_around_json_are_not_dropped_in_silence():
    assert reader.read(b'Try ["#C81E28"] and gold').passed_over == ["'Try'", "'and gold'"]


def test_a_theme_comes_back_from_its_code_or_the_code_is_refused():
    palette = Palette(name="Mïne", red="#123456", blue="#123456", glyph="#FFFFFF")
    code = theme_code.write_code(palette)
    assert reader.read(f"try `{code[:60]}\n{code[60:]}` and see".encode()).palette == palette
    for bad in code[:-8], code[:50] + code[51:]:
        with pytest.raises(BadPalette, match="cut short or mistyped"):
            reader.read(bad.encode())


def test_deeply_wrapped_values_are_walked_once():
    text = '{"value": ' * 35 + '["#112233", "#445566"]' + "}" * 35
    assert len(reader.read(text.encode()).colours) == 2
