"""These shortcuts lead to every screen, since chance alone would seldom reach the deep ones."""

from collections.abc import Callable
from functools import partial
from random import Random

from chromafall.core.options import check_options, option_sets
from chromafall.core.puzzle import PUZZLE
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall_app.games.lesson import Lesson
from chromafall_app.games.registry import all_parts
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.replay_filter import Order, ReplayFilter
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes

STRIDE = 7  # which spreads the repeated shortcuts, and must share no factor with the length of their list


def go_anywhere(window: MainWindow, rng: Random, number: int) -> None:
    """Take the shortcuts in turn, so that which screens a short run reaches is not left to chance."""
    spec, settings = rng.choice(list(GAMES.values())), window.store.settings
    options = rng.choice(
        [{}, all_parts()[spec.id].untimed_options, rng.choice(list(option_sets(spec.options)))]
    )
    practice = rng.random() < 0.4 and spec.seat_count({**window.store.options(spec), **options}) == 1

    def with_a_replay(*, playing: bool) -> None:
        if listed := window.store.library.listing(ReplayFilter(order=Order.OLDEST)):
            path = window.store.index.path_of(rng.choice(listed).name)
            window.opener.load(
                path,
                lambda game: window.router.open_from_home(
                    routes.Library(path), routes.Analysis(game, playing=playing)
                ),
            )

    def as_first_run() -> None:
        window.store.is_first_start, settings.lessons_offered = True, []
        window.router.go_home()

    def train() -> None:
        if exercises := window.store.exercises.all():
            window.router.open_from_home(routes.Exercises(tuple(exercises[rng.randrange(len(exercises)) :])))

    def play() -> None:
        request = GameRequest(spec, options, rng.randrange(1000), practice=practice)
        whole = check_options(spec.id, spec.options, options)
        if spec.seat_count(whole) == 1 and PUZZLE not in whole and rng.random() < 0.2:
            request = request._replace(practice=False, race=rng.choice([Seat(), Seat("bot", "rival3")]))
        window.router.open_from_home(routes.Play(request))

    def go(*route_stack: routes.Route) -> Callable[[], None]:
        return partial(window.router.open_from_home, *route_stack)

    shortcuts: list[Callable[[], None]] = [
        *[play] * 6,
        *[go(routes.Settings())] * 2,
        *[partial(with_a_replay, playing=False)] * 3,
        partial(with_a_replay, playing=True),
        go(routes.Modes(spec.id)),
        go(routes.Options(spec.id, str(rng.choice(spec.modes)))),
        go(routes.Guide(spec.id)),
        go(routes.Lesson(spec.id, rng.randrange(len(Lesson(spec).steps)))),
        go(routes.Library()),
        go(routes.Progress()),
        go(routes.PositionEditor()),
        train,
        go(routes.About()),
        go(routes.Settings(), routes.PaletteEditor()),
        as_first_run,
    ]
    shortcuts[number * STRIDE % len(shortcuts)]()
