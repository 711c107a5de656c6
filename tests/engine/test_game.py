"""A `Game` refuses bad options and moves, and can be copied and saved."""

import copy
import itertools
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np
import pytest

from chromafall import (
    BadOption,
    Board,
    ChromafallError,
    Game,
    IllegalMove,
    make_board,
    resolve,
    resolve_batch,
)
from chromafall.games import GAMES
from chromafall.log import MAX_TIME


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("tetris", {}, "unknown game 'tetris'"),
        ("duo", {"style": "wild"}, "normal, relax or crazy, not 'wild'"),
        ("duo", {"colour": 1}, "no option 'colour'"),
        ("duo", {"speed": 3}, "only with style relax"),
        ("duo", {"seed": -1}, "seed"),
        ("duo", {"seed": 1.5}, "seed"),
        ("duo", {"board": make_board("tetcolor")}, "make_board"),
    ],
)
def test_bad_options_are_named(name, options, cause):
    with pytest.raises(BadOption, match=cause):
        Game(name, **options)


def test_a_stale_placement_is_refused_and_changes_nothing():
    game = Game("duo", seed=np.int64(4))
    placement = game.placements()[0]
    game.play(placement)
    digest = game.digest()
    for call in game.play, game.preview:
        for bad in placement, 3:
            with pytest.raises(IllegalMove, match="placements"):
                call(bad)
    assert game.digest() == digest


def test_an_unknown_action_is_refused_and_changes_nothing():
    game = Game("duo", seed=4)
    digest = game.digest()
    with pytest.raises(IllegalMove, match="unknown action"):
        game.act("jump")
    assert game.digest() == digest


def test_the_clock_cannot_go_back():
    game = Game("duo", seed=4)
    digest = game.digest()
    with pytest.raises(IllegalMove, match="clock"):
        game.wait(-1)
    assert game.digest() == digest


def test_a_game_can_be_copied_saved_and_played_on(tmp_path):
    game = Game("tetcolor", seed=2, board=make_board("tetcolor", ["R R . . . B B"]))
    assert game.act("left")
    game.wait(20_000)
    game.save(tmp_path / "a.chromafall")
    games = [game, game.clone(), copy.deepcopy(game), Game.load(tmp_path / "a.chromafall")]
    for each in games:
        assert each.time == 20_000  # playing the ones before it has not moved it
        while not each.over:
            each.wait(5000)
    assert len({each.digest() for each in games}) == 1


def state(game, path):
    """Return all that a program can tell of a game, with its history."""
    game.save(path)
    twin = game.clone()
    return game.digest(), path.read_bytes(), twin.redo(), twin.digest(), twin.undo(), twin.digest()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("error", [RuntimeError, KeyboardInterrupt, IllegalMove])
def test_a_bot_that_raises_midway_changes_nothing(tmp_path, name, error):
    def bot(view):
        if view.moves == 5:
            raise error
        return view.placements()[view.moves]

    game = Game(name, seed=4)
    game.autoplay("easy", 3)
    game.undo()
    game.wait(30)
    before = state(game, tmp_path / "a")
    with pytest.raises(error):
        game.autoplay(bot)
    assert state(game, tmp_path / "a") == before


def test_a_move_that_runs_out_of_clock_changes_nothing(tmp_path):
    game = Game("drop", seed=4)
    game.wait(MAX_TIME)
    before = state(game, tmp_path / "a")
    with pytest.raises(IllegalMove, match="clock"):
        game.play(game.placements()[0])
    assert state(game, tmp_path / "a") == before


@pytest.mark.parametrize("options", [{"mode": "sprint"}, {"mode": "sprint", "players": 3}, {"timer": "on"}])
def test_a_preview_is_what_play_gives_though_the_clock_runs(options):
    game = Game("drop", seed=1, **options)
    while not game.over:
        placement = min(game.placements(), key=lambda each: [block.y for block in each.blocks] or [99])
        preview = game.preview(placement)
        score = game.play(placement)
        assert preview == (game.board, score, game.over)


CALLS = {
    "name": lambda game, value: Game(value),
    "seed": lambda game, value: Game(game.name, seed=value),
    "board": lambda game, value: Game(game.name, board=value),
    "option": lambda game, value: Game("drop", players=value),
    "load": lambda game, value: Game.load(value),
    "save": Game.save,
    "placements": Game.placements,
    "preview": Game.preview,
    "play": Game.play,
    "bot": Game.autoplay,
    "bot's move": lambda game, value: game.autoplay(lambda view: value),
    "moves": lambda game, value: game.autoplay("easy", value),
    "action": Game.act,
    "player": lambda game, value: game.act("left", value),
    "wait": Game.wait,
    "view's placements": lambda game, value: game.view().placements(value),
    "view's preview": lambda game, value: game.view().preview(value),
    "cell": lambda game, value: game.board[value],
    "make_board": lambda game, value: make_board(game.name, value),
    "resolve": lambda game, value: resolve(value),
    "resolve_batch": lambda game, value: resolve_batch("duo", value),
}


@pytest.mark.parametrize("call", CALLS)
def test_a_wrong_type_is_a_type_error_or_one_of_ours(call):
    for name in GAMES:
        game = Game(name, seed=1)
        digest = game.digest()
        for value in [1.5], {"a": 1}, 1.5, b"x", object(), np.ones((3, 3)):
            with pytest.raises((TypeError, ChromafallError)):
                CALLS[call](game, value)
        assert game.digest() == digest


@pytest.mark.parametrize("call", ["name", "seed", "option", "play", "wait"])
def test_a_number_too_long_to_print_is_refused_like_any_other(call):
    with pytest.raises(ChromafallError):
        CALLS[call](Game("duo"), 10**5000)


@pytest.mark.parametrize(("name", "other"), list(itertools.permutations(GAMES, 2)))
def test_a_view_refuses_another_games_placement(name, other):
    with pytest.raises(IllegalMove):
        Game(name, seed=1).view().preview(Game(other, seed=2).placements()[3])


@pytest.mark.parametrize("name", GAMES)
def test_a_clone_with_a_seed_keeps_what_is_in_sight_and_deals_the_rest_anew(name, tmp_path):
    game = Game(name, seed=3)
    game.autoplay("easy", 6)
    clones = [game.clone(seed) for seed in (1, 1, 2)]
    for clone in clones:
        assert clone.position() == game.position()
        assert clone.to_move == game.to_move
        clone.autoplay("easy", 12)
    assert clones[0].board == clones[1].board != clones[2].board
    clones[2].save(tmp_path / "clone.chromafall")
    assert Game.load(tmp_path / "clone.chromafall").digest() == clones[2].digest()


def test_two_boards_cannot_be_cloned_with_a_seed():
    with pytest.raises(BadOption, match="two boards"):
        Game("duo", mode="versus").clone(1)


def test_the_view_names_all_that_is_beside_the_board():
    chroma, drop = Game("chroma", seed=1), Game("drop", seed=1, players=3, even_surges=True)
    piece = chroma.view().piece
    chroma.act("hold")
    chroma.act("bleach")
    view = chroma.view()
    assert [block.code for block in view.held.blocks] == [block.code for block in piece]
    assert (view.ink, view.rerolls, view.idle, len(view.next), len(view.targets)) == (3, 4, 0, 3, 3)
    view = drop.view()
    assert [len(queue) for queue in view.queues] == [5, 5, 5]
    assert (view.surges, view.points, view.lanes) == ((2, 2, 2), (0, 0, 0), ((1, 2), (3, 4), (5, 6)))
    drop.autoplay("easy")
    assert drop.to_move is drop.view().to_move is None


@pytest.mark.parametrize("name", GAMES)
def test_a_notebook_gets_a_picture_of_every_kind_of_block(name):
    grid = GAMES[name].grid
    codes = bytes(code for code in grid.tokens if code)
    picture = ElementTree.fromstring(Board(grid, codes.ljust(grid.width * grid.height, b"\0"))._repr_svg_())
    assert [text.text for text in picture.iterfind("{*}text")] == [grid.tokens[code] for code in codes]


def test_a_bot_need_not_be_hashable():
    @dataclass
    class Nth:
        n: int

        def __call__(self, view):
            return view.placements()[self.n]

    game = Game("tetcolor", seed=1)
    game.autoplay(Nth(2), 3)
    assert game.moves == 3
