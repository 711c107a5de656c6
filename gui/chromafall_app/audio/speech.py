"""Announcements reach a screen reader through Qt's accessibility interface."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.audio.cue import requests

LETTER_TIME = 65  # ms, at an ordinary rate of speech


def screen_reader_is_active() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    if text and screen_reader_is_active():
        # It is sent from the window: a screen reader ignores what it has not been shown yet.
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
        requests.speech.emit(LETTER_TIME * len(text))
