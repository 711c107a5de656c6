"""A keymap gives a game's bindings as the player has set them."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QCoreApplication, Qt

from chromafall_app.input.bindings import HINT, PAUSE, READ, REDO, UNDO, Binding
from chromafall_app.input.keys import is_pad, pad_key, stored_key, stored_name
from chromafall_app.storage.settings import Settings

Key = Qt.Key
# Presets name places, as the settings file does.
_LEFT_HAND = {
    "left": "A", "right": "D", "turn_right": "W", "turn_left": "Q", "soft_drop": "S", "recolour": "E",
    "pause": "Esc", "undo": "Z", "redo": "C", "hint": "F",
}  # fmt: skip
_RIGHT_HAND = {
    "left": "J", "right": "L", "turn_right": "I", "turn_left": "U", "soft_drop": "K", "recolour": "O",
    "bleach": "M", "hold": ";", "reroll": "N", "undo": "Backspace", "restart": "O",
}  # fmt: skip
PRESETS: dict[str, Mapping[str, str]] = {"standard": {}, "left": _LEFT_HAND, "right": _RIGHT_HAND}


# Two people with a board each have these, by the first word of the action.
SIDES: dict[str, Mapping[str, str]] = {
    "left": {
        "left": "A", "right": "D", "turn_right": "W", "turn_left": "Q", "soft_drop": "S",
        "hard_drop": "Space", "recolour": "E", "bleach": "R", "hold": "C", "reroll": "F",
        "previous": "W", "next": "S", "release": "Space",
    },
    "right": {
        "left": "Left", "right": "Right", "turn_right": "Up", "turn_left": "/", "soft_drop": "Down",
        "hard_drop": "Return", "recolour": ".", "bleach": ",", "hold": "M", "reroll": "L",
        "previous": "Up", "next": "Down", "release": "Return",
    },
}  # fmt: skip


def _for_side(bindings: Sequence[Binding], side: str) -> Iterator[Binding]:
    """Yield one person's bindings, with the same gamepad buttons as ever. The left one can pause and read."""
    for binding in bindings:
        if name := SIDES[side].get(binding.action.split()[0]):
            if not binding.key_set:
                keys = (*(_keys([name]) or ()), *filter(is_pad, binding.keys))
                yield binding._replace(keys=keys, name=binding.short_name or binding.name)
        elif side == "left" and (binding.action == PAUSE or binding.action.startswith(READ)):
            yield binding


def _common_bindings() -> list[Binding]:
    """Return the bindings that every game has."""
    return [
        Binding(
            UNDO,
            QCoreApplication.translate("Keymap", "Undo"),
            (Key.Key_U, Key.Key_Backspace, pad_key("Back")),
        ),
        Binding(REDO, QCoreApplication.translate("Keymap", "Redo"), (Key.Key_Y, pad_key("LS"))),
        Binding(HINT, QCoreApplication.translate("Keymap", "Hint"), (Key.Key_H, pad_key("RS"))),
        Binding("read aim", QCoreApplication.translate("Keymap", "Read the landing"), (Key.Key_F1,)),
        Binding("read column", QCoreApplication.translate("Keymap", "Read the column below"), (Key.Key_F2,)),
        Binding("read panels", QCoreApplication.translate("Keymap", "Read the panels"), (Key.Key_F3,)),
        Binding("read heights", QCoreApplication.translate("Keymap", "Read the heights"), (Key.Key_F4,)),
        Binding("read row", QCoreApplication.translate("Keymap", "Read the cell's row"), (Key.Key_F5,)),
        Binding(
            "read left", QCoreApplication.translate("Keymap", "Read the cell to the left"), (Key.Key_Home,)
        ),
        Binding(
            "read right", QCoreApplication.translate("Keymap", "Read the cell to the right"), (Key.Key_End,)
        ),
        Binding("read up", QCoreApplication.translate("Keymap", "Read the cell above"), (Key.Key_PageUp,)),
        Binding(
            "read down", QCoreApplication.translate("Keymap", "Read the cell below"), (Key.Key_PageDown,)
        ),
    ]


class Keymap:
    """A keymap lays the player's changes from the settings over one game's default bindings."""

    def __init__(
        self, game: str, own_bindings: Sequence[Binding], settings: Settings, side: str = ""
    ) -> None:
        """With a `side`, it is for one of two people who each have a board."""
        self.defaults = [*own_bindings, *_common_bindings()]
        if side:
            self.defaults = list(_for_side(self.defaults, side))
        self._game, self._settings = f"{game} {side}".strip(), settings

    def bindings(self) -> dict[str, Binding]:
        """Return the bindings by action. One whose stored keys are not valid keeps its defaults."""
        stored, bindings = self._stored(), {}
        for binding in self.defaults:
            keys = _keys(stored.get(binding.action))
            bindings[binding.action] = binding if keys is None else binding._replace(keys=keys)
        return bindings

    def bad_entries(self) -> Iterator[str]:
        """Yield the names of the stored settings that are not valid."""
        if not isinstance(self._settings.keys.get(self._game, {}), dict):
            yield f"keys.{self._game}"
        for action, names in self._stored().items():
            if _keys(names) is None:
                yield f"keys.{self._game}.{action}"

    def rebind(self, action: str, keys: Sequence[int]) -> None:
        names = [stored_name(key) for key in dict.fromkeys(keys)]
        self._settings.keys[self._game] = {**self._stored(), action: names}
        self._settings.keys_are_places = True

    def use_preset(self, preset: str) -> None:
        """Rebind the keyboard, and leave the pad's buttons. An action with no default key gets none."""
        before = self.bindings()
        for action, _, keys, *_ in self.defaults:
            keyboard = tuple(key for key in keys if not is_pad(key))
            if keyboard and action in PRESETS[preset]:
                keyboard = _keys([PRESETS[preset][action]]) or ()
            self.rebind(action, [*keyboard, *filter(is_pad, before[action].keys)])

    def _stored(self) -> dict[str, object]:
        stored = self._settings.keys.get(self._game)
        return stored if isinstance(stored, dict) else {}


def clashes(bindings: Mapping[str, Binding], action: str, key: int) -> list[Binding]:
    return [other for other in bindings.values() if other.action != action and key in other.keys]


def _keys(names: object) -> tuple[int, ...] | None:
    if not isinstance(names, list):
        return None
    keys = [stored_key(name) for name in names]
    return None if None in keys else tuple(dict.fromkeys(filter(None, keys)))
