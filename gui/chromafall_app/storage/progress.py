"""The player's progress with puzzles, rivals and dailies is worked out from their finished games."""

import datetime
from collections import Counter
from typing import NamedTuple

from chromafall.core.match import STOPPED
from chromafall.core.options import Value
from chromafall.core.puzzle import DAILY, OWN, PUZZLE
from chromafall.rivals import RIVALS, rival_number
from chromafall_app.storage.played_game import Summary
from chromafall_app.storage.records import Records, StoredGame


class Solve(NamedTuple):
    """A solve is the best that the player has done in a puzzle. More stars come first, and then no hints."""

    stars: int = 0
    unaided: bool = False


def solves(records: Records, game: str) -> dict[Value, Solve]:
    """Return the best solve of each numbered puzzle that has one."""
    best: dict[Value, Solve] = {}
    for _, summary, _ in records.puzzles(game):
        number, result = summary.options[PUZZLE], summary.result
        if isinstance(number, int) and is_solved(summary):
            best[number] = max(best.get(number, Solve()), Solve(result["stars"], not result["hints"]))
    return best


def is_solved(summary: Summary) -> bool:
    return bool(summary.result.get("stars")) and summary.own_score is not None and not summary.taken_over


def own_puzzles(records: Records, game: str) -> list[StoredGame]:
    """Return a replay of each way in which a puzzle without a number was solved, the latest first."""
    runs = (run for run in records.puzzles(game) if run.path and run.summary.options[PUZZLE] == OWN)
    return [run for run in runs if is_solved(run.summary)][::-1]


class Ladder(NamedTuple):
    """The ladder counts the player's wins and losses against each rival, by its number."""

    wins: Counter[int]
    losses: Counter[int]

    @property
    def beaten(self) -> int:
        return max(self.wins, default=0)

    @property
    def next(self) -> int:
        """This is the strongest rival that is open."""
        return min(self.beaten + 1, len(RIVALS))


def ladder(records: Records) -> Ladder:
    """Count every Versus match and Duel that was played from start to end. A draw counts neither way."""
    found = Ladder(Counter(), Counter())
    for _, summary, _ in records.against_rivals():
        places = summary.result.get("places")
        if not places or summary.own_score is None or summary.taken_over:
            continue
        is_sprint = summary.spec.bot_pace(summary.options) is not None
        if is_sprint or summary.result["ending"] == STOPPED:
            continue
        for seat, place in zip(summary.seats, places, strict=True):
            if seat.kind == "bot" and (number := rival_number(seat.name)):
                own = places[summary.own_seat]
                if own != place:
                    (found.wins if own < place else found.losses)[number] += 1
    return found


def won_its_race(records: Records, summary: Summary) -> bool:
    """A live game alongside must have been played out, or a restart while ahead would be a win."""
    if (race := summary.race) is None:
        return False
    if race.score is not None:
        return summary.score > race.score
    other = records.with_identity(race.identity)
    if other is None or other.summary.result["ending"] in (None, STOPPED):
        return False
    return summary.score > other.summary.score


def counts_for_its_day(summary: Summary) -> bool:
    """Return whether a daily keeps the streak going: a ranked run, or the day's puzzle solved that day."""
    if summary.options.get(PUZZLE) == DAILY:
        return is_solved(summary) and not summary.late
    return summary.ranked


def days_played(records: Records) -> list[tuple[datetime.date, int]]:
    """Return the date and score of every daily that counts, in any game."""
    summaries = (run.summary for run in records.dailies())
    return [(each.daily, each.score) for each in summaries if each.daily and counts_for_its_day(each)]
