"""These fixtures run a test on every game, with every set of options.

The tests that use them make up the contract suite. None of those knows one game from another.
"""

from collections import defaultdict

import pytest

from chromafall.core.options import MODE, option_sets, salvage_options
from chromafall.core.puzzle import PUZZLE
from chromafall.games import GAMES
from chromafall.games.drop.options import FULL_PUZZLES, PUZZLES
from chromafall.session import Session
from helpers import mash
from two_playfields import TETCOLOR_WITH_RACE


def specs_with_options():
    """Yield each game with each set of options.

    Of a long list of choices, such as speeds, only the first and the last two are used. A mode that came
    after its game is played with every option at its default, and with every one changed. Such a mode's
    puzzles are too short for these tests, and have their own.
    """
    for spec in GAMES.values():
        long_options = [option for option in spec.options if len(option.offered) > 6]
        skipped = {(option.name, value) for option in long_options for value in option.offered[1:-2]}
        skipped |= {(PUZZLE, number) for number in range(FULL_PUZZLES + 1, PUZZLES + 1)}
        skipped -= {("level", 1), ("level", 15), (PUZZLE, FULL_PUZZLES)}
        by_mode = defaultdict(list)
        for options in option_sets(spec.options):
            if skipped.isdisjoint(options.items()):
                by_mode[options[MODE]].append(options)
        for mode, sets in by_mode.items():
            if MODE not in spec.digest.options and mode != spec.modes[0]:
                sets = [] if mode == PUZZLE else [salvage_options(spec.options, {MODE: mode}), sets[-1]]
            elif spec.modes[0] == "endless":
                sets = [each for each in sets[:-1] if each.get("level", 1) == 1] + sets[-1:]
            for name, options in {
                "-".join(map(str, [spec.id, *each.values()])): each for each in sets
            }.items():
                yield pytest.param((spec, options), id=name)
    untimed = {"racing": "yes", "style": "relax", "speed": "untimed"}
    yield pytest.param((TETCOLOR_WITH_RACE, untimed), id="two-playfields-untimed")


@pytest.fixture(params=list(specs_with_options()))
def make_session(request, add_race):
    """Calling this starts a new session of the game under test."""
    spec, options = request.param
    if spec is TETCOLOR_WITH_RACE:
        add_race()
    return lambda seed=11: Session(spec, seed, options)


@pytest.fixture
def played(make_session):
    """This is a session that has been played carelessly for some moves."""
    session = make_session()
    list(mash(session, 5, 150))
    assert session.match.moves >= 3
    return session
