"""Drop's actions have default keys for three people at one keyboard."""

from PySide6.QtCore import QCoreApplication, Qt

from chromafall.games.drop.spheres import LANES
from chromafall_app.games.drop.cursors import KEY_SETS
from chromafall_app.input.bindings import PAUSE, RESTART, Binding, Early, Repeat
from chromafall_app.input.keys import pad_key

Key = Qt.Key
KEYS = (
    (Key.Key_A, Key.Key_D, Key.Key_W, Key.Key_S, Key.Key_Space),
    (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return),
    (Key.Key_J, Key.Key_L, Key.Key_I, Key.Key_K, Key.Key_N),
)


def bindings() -> list[Binding]:
    verbs = {
        "left": (QCoreApplication.translate("Drop", "lane to the left"), "Left"),
        "right": (QCoreApplication.translate("Drop", "lane to the right"), "Right"),
        "previous": (QCoreApplication.translate("Drop", "previous sphere"), "Up"),
        "next": (QCoreApplication.translate("Drop", "next sphere"), "Down"),
        "release": (QCoreApplication.translate("Drop", "release"), "A"),
    }
    bindings = []
    for key_set, device in enumerate(KEY_SETS):
        for key, (verb, (name, button)) in zip(KEYS[key_set], verbs.items(), strict=True):
            keys: list[int] = [key]
            if key_set == 0:
                keys.append(pad_key(button))
            if key == Key.Key_Return:
                keys.append(Key.Key_Enter)
            label = QCoreApplication.translate("Drop", "Keys {0}: {1}").format(device, name)
            repeat = Repeat.SLIDE if verb in ("left", "right") else Repeat.NEVER
            early = Early.LOST if verb == "release" else Early.KEPT
            picks = verb in ("previous", "next")
            bindings.append(
                Binding(
                    f"{verb} {device}",
                    label,
                    tuple(keys),
                    repeat,
                    key_set,
                    early=early,
                    straight_only=picks,
                    short_name=name.capitalize(),
                )
            )
    for lane in range(1, LANES + 1):
        label = QCoreApplication.translate("Drop", "Lane {0}").format(lane)
        bindings.append(Binding(f"lane {KEY_SETS[0]} {lane}", label, (Key.Key_0 + lane,), early=Early.KEPT))
    pause = Binding(
        PAUSE, QCoreApplication.translate("Drop", "Pause"), (Key.Key_P, Key.Key_Escape, pad_key("Start"))
    )
    return [*bindings, pause, Binding(RESTART, QCoreApplication.translate("Drop", "Restart"), (Key.Key_R,))]
