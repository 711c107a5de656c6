"""How the player stands with a game's daily."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

DAY = datetime.timedelta(days=1)


class Standing(NamedTuple):
    streak: int  # days in a row with a finished attempt; today's may still be to come
    first: int | None  # the score of today's first finished attempt, which is the one that counts


def standing(attempts: Sequence[tuple[datetime.date, int]], today: datetime.date) -> Standing:
    """From the date and score of each finished attempt, in the order that they ended."""
    firsts = dict(reversed(attempts))
    day, streak = today if today in firsts else today - DAY, 0
    while day in firsts:
        day, streak = day - DAY, streak + 1
    return Standing(streak, firsts.get(today))


def longest_streak(attempts: Sequence[tuple[datetime.date, int]]) -> int:
    streaks: dict[datetime.date, int] = {}
    for day in sorted({day for day, _ in attempts}):
        streaks[day] = streaks.get(day - DAY, 0) + 1
    return max(streaks.values(), default=0)
