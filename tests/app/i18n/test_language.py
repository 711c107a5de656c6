"""These tests check the Korean translation, and how the language is chosen."""

import os
import re
import shutil
import sys

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QAbstractButton

import translate
from chromafall.games import GAMES
from chromafall_app.i18n import language
from helpers import kept_game
from player import settings_tour, tour


@pytest.fixture
def korean(qapp):
    if not (language.has_korean_font() or (os.environ.get("CI") and sys.platform == "linux")):
        pytest.skip("needs a Korean font")


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    """Return each of the app's strings as its context, its source, and its Korean if it has any."""
    return translate.gather(shutil.copy(translate.KOREAN, tmp_path_factory.mktemp("korean")))


def test_the_korean_that_there_is_matches_its_source(messages, korean):
    assert sum(bool(words) for _, _, words in messages) > 600
    language.use("ko")
    try:
        for context, source, words in messages:
            if not words:
                continue  # it is shown in English until it is translated
            assert sorted(re.findall(r"{\d}", source)) == sorted(re.findall(r"{\d}", words)), source
            assert QCoreApplication.translate(context, source) == words, "ko.qm is out of date"
    finally:
        language.use("en")


def test_a_string_with_no_translation_is_shown_in_english(player, korean):
    language.use("ko")
    assert player.screen.tr("Words that nobody has translated") == "Words that nobody has translated"


@pytest.mark.parametrize("game", GAMES)
def test_korean_comes_at_once_and_only_untranslated_strings_stay_english(
    player, korean, messages, game, no_game_over_guard
):
    kept_game(game)
    player.open_settings("language")
    player.click("한국어")
    assert "설정" in player.texts()
    names = "Chromafall|English|Space|Enter|Shift|Esc|Backspace|Home|End(?![a-z])|Pg\\w+|Back|Start"
    names += "|PNG|SVG|GIF|GPL|#\\w+|.*\u200b.*"  # the last is a position's code
    untranslated = " ".join(source for _, source, words in messages if not words).lower()
    allowed = set(re.findall("[a-z]{3,}", untranslated))
    for stops in tour(player, game), settings_tour(player):
        for _ in stops:
            buttons = [each for each in player.screen.findChildren(QAbstractButton) if each.isVisible()]
            labels = player.texts() if player.showing != "AboutScreen" else []  # names, paths and the licence
            for text in [*labels, *(f"{each.text()} {each.accessibleName()}" for each in buttons)]:
                assert set(re.findall("[a-z]{3,}", re.sub(names, "", text).lower())) <= allowed, text


def test_the_systems_language_is_followed_and_a_missing_font_is_said(launch, monkeypatch):
    monkeypatch.setattr(language, "system_language", lambda: "ko")
    monkeypatch.setattr(language, "has_korean_font", lambda: False)
    texts = launch().texts()
    assert "Tetcolor" in texts
    assert any("Korean font" in text for text in texts)
