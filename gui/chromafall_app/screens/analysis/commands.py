"""The analysis board's commands are listed here, with their names, keys and gamepad buttons."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from chromafall_app.input.keys import is_shortcut, key_name, key_of, letter_of

Key = Qt.Key
KEYS: dict[str, tuple[int, ...]] = {
    "play": (Key.Key_Space, Key.Key_P),
    "last_move": (Key.Key_Left,),
    "next_move": (Key.Key_Right,),
    "last_pass": (Key.Key_Comma,),
    "next_pass": (Key.Key_Period,),
    "slower": (Key.Key_Down, Key.Key_Minus),
    "faster": (Key.Key_Up, Key.Key_Plus),
    "start": (Key.Key_Home,),
    "end": (Key.Key_End,),
    "earlier": (Key.Key_PageUp,),
    "later": (Key.Key_PageDown,),
    "play_on": (Key.Key_Return, Key.Key_Enter),
    "share": (Key.Key_C,),
    "back": (Key.Key_Escape,),
    "next_mistake": (Key.Key_M,),
    "try": (Key.Key_T,),
    "first_best": (Key.Key_1,),
    "second_best": (Key.Key_2,),
    "third_best": (Key.Key_3,),
    "judges_line": (Key.Key_L,),
    "game": (Key.Key_G,),
    "variation": (Key.Key_V,),
    "delete": (Key.Key_Delete, Key.Key_Backspace),
    "comment": (Key.Key_N,),
    "marks": (Key.Key_J,),
    "edit": (Key.Key_E,),
    "race": (Key.Key_B,),
}
WITH_SHIFT = {"last_move": "last_pass", "next_move": "next_pass", "next_mistake": "last_mistake"}
SHORTCUTS = {"copy": QKeySequence.StandardKey.Copy, "paste": QKeySequence.StandardKey.Paste}
REPEATING = {"last_move", "next_move", "last_pass", "next_pass", "slower", "faster", "earlier", "later"}
PAD = {
    "A": "play",
    "Start": "play",
    "X": "play_on",
    "Y": "share",
    "LB": "last_pass",
    "RB": "next_pass",
    "LT": "try",
    "RT": "next_mistake",
}


def command_for(event: QKeyEvent) -> str | None:
    """Return the command of the key. The signs on the speed's buttons work wherever a layout has them."""
    if is_shortcut(event):
        return next((name for name, shortcut in SHORTCUTS.items() if event.matches(shortcut)), None)
    signs = event.key() in (Key.Key_Minus, Key.Key_Plus)
    keys = (event.key(),) if signs else (key_of(event), letter_of(event))
    name = next((name for key in keys for name in KEYS if key in KEYS[name]), None)
    if name and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        name = WITH_SHIFT.get(name, name)
    return name if name in REPEATING or not event.isAutoRepeat() else None


def key_label(command: str) -> str:
    if command in SHORTCUTS:
        return QKeySequence(SHORTCUTS[command]).toString(QKeySequence.SequenceFormat.NativeText)
    if command in KEYS:
        return key_name(KEYS[command][0])
    plain = next(name for name, shifted in WITH_SHIFT.items() if shifted == command)
    return f"{key_name(Key.Key_Shift)}+{key_label(plain)}"


def command_name(command: str) -> str:
    return {
        "play": QCoreApplication.translate("Analysis", "Play or pause"),
        "last_move": QCoreApplication.translate("Analysis", "Back a move"),
        "next_move": QCoreApplication.translate("Analysis", "On a move"),
        "last_pass": QCoreApplication.translate("Analysis", "Back a pass"),
        "next_pass": QCoreApplication.translate("Analysis", "On a pass"),
        "slower": QCoreApplication.translate("Analysis", "Slower"),
        "faster": QCoreApplication.translate("Analysis", "Faster"),
        "play_on": QCoreApplication.translate("Analysis", "Play from here"),
        "race": QCoreApplication.translate("Analysis", "Beat this game"),
        "share": QCoreApplication.translate("Analysis", "Share"),
        "next_mistake": QCoreApplication.translate("Analysis", "Next mistake"),
        "last_mistake": QCoreApplication.translate("Analysis", "Previous mistake"),
        "try": QCoreApplication.translate("Analysis", "Try a move"),
        "judges_line": QCoreApplication.translate("Analysis", "Show the judge's line"),
        "game": QCoreApplication.translate("Analysis", "Back to the game"),
        "variation": QCoreApplication.translate("Analysis", "Next variation"),
        "delete": QCoreApplication.translate("Analysis", "Delete this variation"),
        "comment": QCoreApplication.translate("Analysis", "Comment on this move"),
        "edit": QCoreApplication.translate("Analysis", "Edit this position"),
        "copy": QCoreApplication.translate("Analysis", "Copy this position"),
        "paste": QCoreApplication.translate("Analysis", "Paste a position"),
    }[command]
