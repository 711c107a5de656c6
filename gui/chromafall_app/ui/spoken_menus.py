"""With a voice but no screen reader, the game reads its own menus."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView, QApplication, QMenu, QWidget

from chromafall_app.audio.speech import announce, voice


def spoken_name(widget: QWidget) -> str:
    """Return a control's name, with its value or its state."""
    if isinstance(widget, QMenu):
        return action.iconText() if (action := widget.activeAction()) else ""
    if isinstance(widget, QAbstractItemView) and (row := widget.currentIndex()).isValid():
        return str(row.data(Qt.ItemDataRole.AccessibleTextRole) or row.data() or "")
    control, state = QAccessible.queryAccessibleInterface(widget), ""
    if control.state().checkable:
        on, off = (QCoreApplication.translate("Menus", "on"), QCoreApplication.translate("Menus", "off"))
        state = on if control.state().checked else off
    kinds = QAccessible.Text.Name, QAccessible.Text.Value, QAccessible.Text.Description
    name, value, about = map(control.text, kinds)
    return ", ".join(filter(None, [name, value, state, about]))


class SpokenMenus(QObject):
    """This object says what has the focus whenever that, or its value, has changed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._said = window, ""
        self._check = QTimer(self, singleShot=True, interval=0)
        self._check.timeout.connect(self._follow)

    def follow_settings(self, *, scanning: bool) -> None:
        """Watch every event only while there is need, since that slows them all. A scan speaks for itself."""
        application = QApplication.instance()
        assert application
        application.removeEventFilter(self)
        if voice.mode == "always" and not scanning:
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.KeyPress, QEvent.Type.MouseButtonRelease):
            self._check.start()
        return False

    def _follow(self) -> None:
        focus = QApplication.activePopupWidget() or QApplication.focusWidget()
        if focus and voice.reads_menus and (words := spoken_name(focus)) != self._said:
            self._said = words
            announce(self._window, words, wait=voice.has_just_spoken())
