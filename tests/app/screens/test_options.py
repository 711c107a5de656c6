"""These tests choose a game's options, and check that they are kept."""


def test_options_by_keys_are_played_and_remembered(launch):
    player = launch()
    player.tap("Right Right Right Return Return Left Down Right Down Left Return")
    wanted = {"edition": "classic", "style": "relax", "speed": "untimed"}
    assert player.screen.session.spec.id == "duo"
    assert player.screen.session.options.items() >= wanted.items()
    player.window.close()
    player = launch()
    assert "Classic · Relax · Untimed" in player.texts()
    player.tap("Return")
    assert player.screen.session.spec.id == "duo"
    assert player.screen.session.options == {"mode": "endless", **wanted}
