"""A game of Drop is summed up by its audit and ranking, or by a puzzle's stars."""

from collections.abc import Mapping
from typing import Any

from chromafall.core.match import STOPPED
from chromafall.games.drop.options import MAX_PLAYERS
from chromafall.games.drop.spheres import GRID
from chromafall.games.drop.view import DropView
from chromafall_app.games.drop.words import say_releases
from chromafall_app.games.results import Outcome, Results
from chromafall_app.i18n.formats import number
from chromafall_app.i18n.players import player_name, winners
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.storage.played_game import Summary


class DropResults(Results):
    """This class lists Drop's figures, ranks its players, and says why the game ended."""

    def figures(self, result: Mapping[str, Any]) -> list[tuple[str, str]]:
        own = [(self.tr("Target"), number(result["target"]))] if "target" in result else []
        return [
            (self.tr("Releases"), number(result["moves"])),
            *own,
            (self.tr("Spheres cleared"), number(result["cleared"])),
            (self.tr("Longest chain"), number(result["best_chain"])),
        ]

    def standings(self, summary: Summary) -> list[tuple[str, str]]:
        if len(summary.seats) == 1:
            return self.figures(summary.result)
        scores, places = summary.result["scores"], summary.result["places"] or [0] * len(summary.seats)
        order = sorted(range(len(scores)), key=lambda seat: (places[seat], -scores[seat]))
        ranking = [(player_name(summary.seats[seat], seat), number(scores[seat])) for seat in order]
        return (ranking + self.figures(summary.result))[:MAX_PLAYERS]

    def verdict(self, summary: Summary) -> str:
        result = summary.result
        if "stars" in result:
            return super().verdict(summary)
        if summary.options.get("team") == "coop":
            return self.tr("The team wins") if result["ending"] == "time" else ""
        return winners(result["places"], summary.seats) if len(result["places"]) > 1 else ""

    def outcome(self, setup: PlaySetup, result: Mapping[str, Any], view: DropView) -> Outcome:
        from chromafall_app.games.drop.audit import AuditSheet

        ending, options = result["ending"], setup.options
        heading = {
            "bag": self.tr("The bag is empty"),
            "overflow": self.tr("Overflow"),
            "time": self.tr("Time is up"),
            "floor": self.tr("The floor won"),
        }.get(ending, self.tr("Game over"))
        if not view.target:
            verdict = "" if len(view.audit) > 1 else number(view.score)
            if view.pooled:
                verdict = (
                    self.tr("The team wins: {0}") if ending == "time" else self.tr("The team loses: {0}")
                ).format(number(view.score))
            sheet, people = AuditSheet(view, setup.seats, verdict), setup.people()
            won = ending == "time" if view.pooled else any(view.audit[seat].place == 1 for seat in people)
            contest = len(view.audit) > 1 and people and ending != STOPPED
            return Outcome(
                heading,
                body=sheet,
                cue=("win" if won else "lose") if contest else "over",
                cue_delay=sheet.lasts,
            )
        used = say_releases(view.moves, view.target)
        outcome = self.puzzle_outcome(options, result, used)
        return outcome._replace(heading=heading) if ending == "overflow" else outcome

    def symbol(self, code: int, glyphs: bool) -> str:
        # The empty cell, and then the spheres in the rules' order.
        symbols = "⬛🔥🧊🌿⚡🌙💎🗿⚓🪝" if glyphs else "⬛🟥🟦🟩🟨🟪⬜🟫🔲🔳"
        return symbols[list(GRID.tokens).index(code)]
