"""The replay browser's filters are one value, which a route can carry."""

import datetime
from dataclasses import dataclass
from enum import Enum

from chromafall_app.storage.index_rows import IS_OWN


class ReplayKind(Enum):
    """Each filter of the browser is an SQL condition."""

    ALL = "NOT deleted"
    FAVOURITES = "favourite AND NOT deleted"
    UNFINISHED = f"NOT deleted AND NOT finished AND {IS_OWN}"
    OWN = f"NOT deleted AND {IS_OWN}"
    IMPORTED = f"NOT deleted AND error IS NULL AND NOT {IS_OWN}"
    DAMAGED = "error NOT NULL"
    DELETED = "deleted"


class Order(Enum):
    """Each order of the browser is an SQL `ORDER BY` clause."""

    NEWEST = "began DESC"
    OLDEST = "began"
    SCORE = "rank DESC, began DESC"
    ACCURACY = "digest IS NULL, began DESC"  # the reviews then sort it
    CHAIN = "chain DESC, began DESC"
    LENGTH = "length DESC, began DESC"


@dataclass(frozen=True)
class ReplayFilter:
    """A filter says which replays the player is looking for, and in what order. Ranges include their ends."""

    game: str | None = None
    only: ReplayKind = ReplayKind.ALL
    order: Order = Order.NEWEST
    words: str = ""
    first_day: datetime.date | None = None
    last_day: datetime.date | None = None
    least_score: int | None = None
    most_score: int | None = None
