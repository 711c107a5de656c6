"""`chromafall palette` rates a palette file or lists the themes.

Its libraries are imported late, so that other commands start quickly.
"""

import argparse

from chromafall_app.cli.common import print_json


def check(call: argparse.Namespace) -> int:
    from chromafall_app.palettes import reader, search, vision
    from chromafall_app.palettes.errors import BadPalette
    from chromafall_app.storage.own_themes import ROLES

    colours: list[str] = []
    try:
        reading = reader.read_file(call.file)
        colours = reading.colours
        if (shortage := reading.shortage(complete=call.complete)) or reading.bad_keys:
            raise BadPalette(shortage or f"the value of {', '.join(reading.bad_keys)} is not valid")
    except BadPalette as error:
        if not call.json:
            raise BadPalette(f"{call.file}: {error}") from error
        print_json({"colours": colours, "error": str(error)})
        return 1
    chosen = search.choose_six(colours, "all", reading.roles)
    added = [colour for colour in chosen if colour not in colours]
    distance, one, other, seen = vision.closest_pair(chosen, "all")
    if call.json:
        closest = {"closest": [chosen[one], chosen[other]], "vision": seen}
        more = {"passed_over": reading.passed_over} if reading.passed_over else {}
        more |= {"added": added} if call.complete else {}
        print_json({"colours": colours, "chosen": chosen, "distance": round(distance, 2), **closest, **more})
        return 0
    print(f"{len(colours)} colours. Chosen:", ", ".join(map(" ".join, zip(ROLES, chosen, strict=True))))
    warning = ", which is hard to tell apart" if distance < vision.WARN_UNDER else ""
    print(f"Closest: {ROLES[one]} and {ROLES[other]}, {distance:.1f} apart with {seen} vision{warning}")
    if added:
        print("Added to make six:", ", ".join(added))
    if reading.passed_over:
        print(reading.describe())
    return 0


def list_themes(call: argparse.Namespace) -> int:
    from chromafall_app.storage.folders import settings_folder
    from chromafall_app.storage.own_themes import OwnThemes
    from chromafall_app.themes.theme import BUILT_IN, built_in

    own = [file.values.theme() for file in OwnThemes(settings_folder() / "themes").files.values()]
    themes = [theme for theme in (*map(built_in, BUILT_IN), *own) if theme.vision != "none"]
    if call.json:
        print_json(
            [
                {"name": t.name, "colours": t.colours, "background": t.ground, "vision": t.vision}
                for t in themes
            ]
        )
    else:
        for theme in themes:
            print(f"{theme.name:16} {' '.join(theme.colours)} on {theme.ground}, for {theme.vision}")
    return 0
