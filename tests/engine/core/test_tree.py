"""The game tree keeps the played line first, and variations beside it."""

import pickle

import pytest

from chromafall.bots import autoplay
from chromafall.core.tree import ROOT, TreeCursor
from chromafall.playback import Playback
from helpers import new_session


@pytest.fixture
def session():
    return new_session(style="relax", speed="untimed")


def drop(session, *steering):
    for action in (*steering, "hard_drop"):
        session.act(action)
    session.wait_for_move()


def variations(tree, number=ROOT):
    """Return the actions that lead to each child of a node."""
    children = (tree.nodes[child] for child in tree.nodes[number].children)
    return [[command.action for command in child.commands] for child in children]


def test_each_move_adds_one_node(session):
    autoplay(session, "easy", 5)
    assert [node.match.moves for node in session.tree.nodes] == [0, 1, 2, 3, 4, 5]


def test_an_undone_move_stays_as_a_variation_after_the_played_one(session):
    drop(session, "left")
    session.undo()
    drop(session, "right")
    assert variations(session.tree) == [["right", "hard_drop"], ["left", "hard_drop"]]


def test_playing_a_variation_again_makes_it_the_played_line_without_a_new_node(session):
    for steering in "left", "right", "left":
        session.undo()
        drop(session, steering)
    assert variations(session.tree) == [["left", "hard_drop"], ["right", "hard_drop"]]
    assert len(session.tree.nodes) == 3


def test_a_move_that_another_cursor_tries_leaves_the_game_as_it_was(session):
    drop(session, "left")
    digest, cursor = session.digest(), TreeCursor(session.tree)
    cursor.act(0, "hard_drop")
    while cursor.step(0) is not None:
        pass
    assert variations(session.tree) == [["left", "hard_drop"], ["hard_drop"]]
    assert session.digest() == digest


def test_a_cursor_can_go_to_an_undone_move(session):
    drop(session, "left")
    digest = session.digest()
    session.undo()
    drop(session, "right")
    assert session.digest(TreeCursor(session.tree, session.tree.nodes[ROOT].children[1]).match) == digest


def test_the_losing_move_has_a_node(session):
    autoplay(session, "random", 1000)
    assert session.cursor.node.match.ending == "top_out"


def test_watching_a_game_leaves_its_tree_as_it_was(session):
    autoplay(session, "random", 1000)
    nodes, playback = session.tree.nodes.copy(), Playback(session)
    digests = [session.digest(node.match) for node in nodes]
    playback.advance(playback.last)
    assert session.tree.nodes == nodes
    assert [session.digest(node.match) for node in nodes] == digests


def test_a_clones_moves_stay_out_of_the_originals_tree(session):
    drop(session.clone())
    assert variations(session.tree) == []


def test_a_game_of_more_moves_than_pythons_recursion_limit_can_be_pickled():
    session = new_session("duo", edition="classic", style="relax", speed="untimed")
    autoplay(session, "easy", 1100)
    assert session.match.moves == 1100
    assert pickle.loads(pickle.dumps(session)).digest() == session.digest()
