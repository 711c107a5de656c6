"""A position code is short, survives a chat program, and is refused if it is damaged."""

import textwrap
import zlib

import pytest

from chromafall import BadOption, BadPosition
from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall.position_code import _letters, read_code, write_code
from helpers import new_session


@pytest.fixture(params=GAMES)
def code(request):
    session = new_session(request.param)
    autoplay(session, "easy", 20)
    return write_code(session.spec, session.options, session.match.position())


def packed(text):
    return "duo." + _letters(zlib.compress(text, wbits=-15))


def test_an_ordinary_code_fits_a_chat_message(code):
    assert len(code) <= 400


def test_a_code_is_one_word(code):
    assert code.split() == [code]


def test_spaces_and_line_breaks_do_no_harm(code):
    assert read_code(" " + "\r\n ".join(textwrap.wrap(code, 30)) + "\n") == read_code(code)


def test_a_code_that_is_cut_short_is_refused(code):
    for length in range(code.index(".") + 1, len(code)):
        with pytest.raises(BadPosition, match="cut short or mistyped"):
            read_code(code[:length])


def test_every_mistyped_letter_is_refused(code):
    for at, letter in enumerate(code):
        for typo in {"A", "B", "_", "!", letter + "A"} - {letter, letter.upper()}:
            with pytest.raises(BadPosition):
                read_code(code[:at] + typo + code[at + 1 :])


def test_quotes_a_capital_and_a_full_stop_do_no_harm(code):
    assert read_code(f"`{code[0].upper()}{code[1:20]}\u200b{code[20:]}`.") == read_code(code)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a position code"),
        ("duo.김", "mistyped"),
        ("duo." + "A" * 20_000, "longer than"),
        (packed(b" " * 1_000_000), "mistyped"),
        (packed(b'["duo", 1, {}, {"board": ["R"]}]'), "row 1 is 1 wide"),
        (packed(b'["duo", 1, {}, 5]'), "position is damaged"),
    ],
    ids=["a word", "not base64", "too long", "unpacks too far", "bad board", "no position"],
)
def test_other_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadPosition, match=cause):
        read_code(text)


def test_a_code_of_later_rules_is_refused_by_name():
    with pytest.raises(BadOption, match="duo has rules version 1 here, not 2"):
        read_code(packed(b'["duo", 2, {}, {}]'))
