"""A damaged review in the cache is dropped and made again."""

import json

import pytest

from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.storage.store import Store
from chromafall_app.study import reviewer


def with_verdict(**wrong):
    return lambda review: json.dumps({**review, "verdicts": [each | wrong for each in review["verdicts"]]})


DAMAGE = [
    lambda review: "[" * 100_000,
    lambda review: json.dumps(review)[:50],
    lambda review: json.dumps(review | {"accuracy": 1e308}),
    lambda review: json.dumps(review | {"verdicts": review["verdicts"][:1]}),
    with_verdict(best=999),
    with_verdict(reason={"why": "nonsense"}),
    with_verdict(reason={"why": "chains"}),
    with_verdict(reason={"why": "less", "figures": [1], "cells": [[[99, -4]]]}),
    with_verdict(scoring=[7, 1]),
    with_verdict(loss=-(10**9)),
]


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_review_is_made_again(player, home, damage):
    writer = Store().begin(GameRequest(GAMES["tetcolor"], {}, 1))
    autoplay(writer.session, "random", 2)
    writer.session.end()
    writer.close()

    def review():
        reviewer._reviewers.clear()  # as after a restart
        player.analyse(PlayedGame.read(writer.path))

    review()
    [file] = (home / "reviews").iterdir()
    whole = file.read_text()
    file.write_text(damage(json.loads(whole)))
    review()
    assert file.read_text() == whole
