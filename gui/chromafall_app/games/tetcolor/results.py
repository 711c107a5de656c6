"""A game of Tetcolor or Duo is summed up in four figures, and a Versus match by who won."""

from collections.abc import Mapping
from typing import Any

from chromafall.replay.header import Seat
from chromafall.rivals import RIVALS, rival_number
from chromafall_app.games.results import Outcome, Results
from chromafall_app.i18n.formats import number
from chromafall_app.i18n.players import bot_name, player_name, winners
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.storage.played_game import Summary
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui.widgets.text import Label


class TetcolorResults(Results):
    """This class lists the level, the blocks cleared, the longest chain and the best move."""

    def figures(self, result: Mapping[str, Any]) -> list[tuple[str, str]]:
        if "wins" in result:
            return [(self.tr("Rounds"), " – ".join(map(str, result["wins"])))]
        return [
            (self.tr("Level"), number(result["level"])),
            (self.tr("Blocks cleared"), number(result["destroyed"])),
            (self.tr("Longest chain"), number(result["best_chain"])),
            (self.tr("Best move"), number(result["best_move"])),
        ]

    def standings(self, summary: Summary) -> list[tuple[str, str]]:
        scores = summary.result.get("scores", ())
        named = [(player_name(summary.seats[seat], seat), number(score)) for seat, score in enumerate(scores)]
        return [*named, *self.figures(summary.result)]

    def verdict(self, summary: Summary) -> str:
        places = summary.result.get("places")
        return winners(places, summary.seats) if places else super().verdict(summary)

    def outcome(self, setup: PlaySetup, result: Mapping[str, Any], view: Any) -> Outcome:
        if "wins" not in result:
            return super().outcome(setup, result, view)
        places, people, seats = result["places"], setup.people(), setup.seats
        names = [player_name(seat, index) for index, seat in enumerate(seats)]
        if len(people) == 1 and not seats[people[0]].name:
            names[people[0]] = self.tr("You")
        scores = list(zip(names, map(number, result["scores"]), strict=True))
        body = Label(" – ".join(map(str, result["wins"])), "count")
        if not places:
            return Outcome(self.tr("The match was stopped"), scores, body)
        if places[0] == places[1]:
            return Outcome(self.tr("A draw"), scores, body, cue_delay=1)
        won = places.index(1) in people
        beaten = rival_number(seats[places.index(2)].name) if won and len(people) == 1 else None
        onward = None
        if beaten and beaten < len(RIVALS):
            following = Seat("bot", f"rival{beaten + 1}")
            request = GameRequest(self.words.spec, setup.options, seats=[seats[people[0]], following])
            onward = bot_name(following.name), request
        heading = self.tr("You win") if won and len(people) == 1 else winners(places, seats)
        return Outcome(heading, scores, body, onward, "win" if won else "lose" if people else "over", 1)
