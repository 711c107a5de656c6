"""These are the players that the judge is tried on, from one who only presses Space to a near expert."""

from collections.abc import Callable
from random import Random

from chromafall.bots import BOTS, Bot, BotSeats, make_bot
from chromafall.core.options import Value
from chromafall.core.spec import Spec
from chromafall.core.view import Placement, View
from chromafall.games import GAMES
from chromafall.games.falling.view import FallingView
from chromafall.search import suggest
from chromafall.session import Session

Options = dict[str, Value]

# Each way to play that is measured has a name, a game and its options.
WAYS: dict[str, tuple[str, Options]] = {
    "Tetcolor Classic": ("tetcolor", {"edition": "classic"}),
    "Tetcolor Arcade": ("tetcolor", {"edition": "arcade"}),
    "Duo Classic": ("duo", {"edition": "classic"}),
    "Duo Arcade": ("duo", {"edition": "arcade"}),
    "Chroma Drop": ("chroma", {}),
    "Drop, Training": ("drop", {"mode": "training"}),
    "Drop, Duel": ("drop", {}),
}
LADDER = ("space", "random", "easy", "tidy", "hard 50%", "hard 25%", "hard 10%")

# The tidy player's liking for each thing that a person would notice, for each one of it.
_LIKES = {
    "touching": 1.5,
    "joined": 2,
    "covered": -3,
    "taller": -1,
    "killed": -6,
    "revived": 3,
    "filled": 4,
    "spoilt_row": -6,
    "waiting": 9,
    "rerolled": -9,
    "ink": -0.5,
    "surge": -4,
}
_LIKES_IN_A_DUEL = _LIKES | {"touching": 0, "openings": -4}  # the next clear would be the rival's


def only_space(view: View) -> Placement:
    """Drop each piece where it appears, or in Drop the first sphere into the middle lane."""
    placements = view.placements()
    if isinstance(view, FallingView):
        return next(each for each in placements if each.blocks == tuple(sorted(view.ghost)))
    return min(
        placements, key=lambda each: abs(each.blocks[0].x - view.board.width // 2) if each.blocks else 99
    )


def tidy(seed: int) -> Bot:
    """Return a player who takes clears, puts like by like and stays low, with some noise."""
    rng = Random(seed)

    def liking(view: View, placement: Placement) -> float:
        points, _, loses = view.outcome(placement)
        likes = _LIKES_IN_A_DUEL if view.has_rivals else _LIKES
        noticed = sum(likes.get(fact.name, 0) * fact.number for fact in view.facts(placement))
        low = -max((block.y for block in placement.blocks), default=0)
        return noticed + low + 8 * (points > 0) + min(points, 400) / 100 - 99 * loses + rng.gauss(0, 1)

    return lambda view: max(view.placements(), key=lambda placement: liking(view, placement))


def hard(spec: Spec, seed: int = 0, slips: float = 0) -> Bot:
    """Return the hard bot on one thread, with a share of random moves."""
    rng = Random(seed)

    def choose(view: View) -> Placement:
        placements = view.placements()
        return (
            rng.choice(placements) if rng.random() < slips else suggest(spec, view, placements[0].player, 1)
        )

    return choose


def player_named(name: str, spec: Spec, seed: int, seat: int = 0) -> Bot:
    if name.startswith("hard"):
        return hard(spec, seed, int(name[4:-1] or 0) / 100)
    if name in BOTS:
        return make_bot(name, spec, seed, seat)
    others: dict[str, Callable[[], Bot]] = {"space": lambda: only_space, "tidy": lambda: tidy(seed)}
    return others[name]()


def played(way: str, player: str, seed: int, moves: int) -> Session:
    """Play a game for so many moves. Any other seat is taken by `medium`."""
    game, options = WAYS[way]
    session = Session(GAMES[game], seed, options)
    play_on(session, player_named(player, session.spec, seed), moves)
    return session


def play_on(session: Session, bot: Bot, moves: int) -> None:
    rivals = dict.fromkeys(range(1, session.seat_count), "medium")
    BotSeats(session, {0: bot, **rivals}).play(moves)


def margin(session: Session) -> int:
    """Return the first seat's points, less its rival's."""
    return session.match.points(0) - sum(map(session.match.points, range(1, session.seat_count)))
