"""The player's best scores, daily attempts and saved games are looked up in the index."""

import datetime
from pathlib import Path
from typing import NamedTuple

from chromafall.core.options import Options
from chromafall.games import GAMES
from chromafall_app.storage.index import Index
from chromafall_app.storage.index_rows import IS_OWN, options_key
from chromafall_app.storage.ownership import Ownership
from chromafall_app.storage.played_game import Summary


class StoredGame(NamedTuple):
    """A stored game is one of the player's own games, which has been verified."""

    path: Path | None  # None if the replay was deleted, and only its result is kept
    summary: Summary
    when: float  # the time that it began or, for a saved game, that it was saved


class Records:
    """This object queries the index for the player's own games, each counted once."""

    def __init__(self, index: Index, ownership: Ownership) -> None:
        self._index, self._ownership = index, ownership

    def best(
        self,
        game: str,
        options: Options,
        daily: datetime.date | None = None,
        without: Path | None = None,
    ) -> int:
        """Return the best score of finished and saved games, in one day's daily or outside all dailies."""
        where = "ranked AND game = ? AND options = ? AND daily IS ? ORDER BY rank DESC LIMIT 20"
        runs = self._runs(where, game, options_key(GAMES[game], options), str(daily) if daily else None)
        return max((run.summary.score for run in runs if not (without and run.path == without)), default=0)

    def daily_attempts(self, game: str, options: Options) -> list[tuple[datetime.date, int]]:
        """Return the date and score of each finished daily, in the order that they ended."""
        runs = self._runs(
            "ranked AND finished AND game = ? AND options = ? AND daily NOT NULL",
            game,
            options_key(GAMES[game], options),
        )
        summaries = sorted((run.summary for run in runs), key=lambda summary: summary.ended or 0)
        return [(summary.daily, summary.score) for summary in summaries if summary.daily]

    def is_retry(self, game: Summary) -> bool:
        """Return whether this is the player's own daily, and another attempt at it had ended before."""
        if not (game.daily and game.ranked):
            return False
        where, key = (
            "ranked AND finished AND game = ? AND options = ? AND daily = ?",
            options_key(game.spec, game.options),
        )
        attempts = [run.summary for run in self._runs(where, game.game, key, str(game.daily))]
        first = min(attempts, key=lambda each: (each.ended or 0, each.began or 0), default=game)
        is_own = any(each.installation == game.installation for each in attempts)
        return is_own and (first.began, first.digest) != (game.began, game.digest)

    def finished(self, game: str) -> list[StoredGame]:
        """Return the finished games, oldest first."""
        return self._runs("finished AND game = ? ORDER BY began, changed", game)

    def puzzles(self, game: str) -> list[StoredGame]:
        """Return the finished puzzles, oldest first."""
        return self._runs("finished AND game = ? AND options LIKE '%\"puzzle\"%' ORDER BY began", game)

    def against_rivals(self) -> list[StoredGame]:
        """Return the finished games that may have had a rival in them, oldest first."""
        return self._runs("finished AND names LIKE '%rival%' ORDER BY began")

    def dailies(self, day: datetime.date | None = None) -> list[StoredGame]:
        """Return the finished dailies of every game, oldest first, for one day or for all."""
        if day:
            return self._runs("finished AND daily = ? ORDER BY began", str(day))
        return self._runs("finished AND daily NOT NULL ORDER BY began")

    def best_replay(self, game: str, options: Options) -> StoredGame | None:
        where = """ranked AND finished AND NOT deleted AND game = ? AND options = ? AND daily IS NULL
                   ORDER BY rank DESC LIMIT 1"""
        return next(iter(self._runs(where, game, options_key(GAMES[game], options))), None)

    def has_played(self, game: str, seed: int) -> bool:
        return bool(self._runs("game = ? AND seed = ? LIMIT 1", game, str(seed)))

    def with_identity(self, identity: str) -> StoredGame | None:
        """Find anybody's game, even one that is not the player's own."""
        query = "SELECT summary, file, deleted, began FROM games WHERE identity = ? AND entries"
        for summary, file, deleted, when in self._index.summaries(query, identity):
            return StoredGame(None if deleted else self._index.path_of(file), summary, when)
        return None

    def last_finished(self) -> StoredGame | None:
        runs = self._runs("finished AND NOT deleted ORDER BY began DESC LIMIT 2")
        return next((run for run in runs if run.summary.own_score is not None), next(iter(runs), None))

    def has_finished(self, game: str, count: int) -> bool:
        return len(self._runs("finished AND game = ? LIMIT ?", game, count)) == count

    def saved(self) -> list[StoredGame]:
        """Return the latest few unfinished games. A bot's half of a race comes back with the player's."""
        runs = self._runs("NOT finished AND NOT deleted ORDER BY changed DESC LIMIT 20", when="changed / 1e9")
        return [run for run in runs if not (run.summary.race and run.summary.own_score is None)]

    def _runs(self, where: str, *values: object, when: str = "began") -> list[StoredGame]:
        query = f"SELECT summary, file, deleted, {when} FROM games WHERE {IS_OWN} AND entries AND {where}"
        return [
            StoredGame(None if deleted else self._index.path_of(file), summary, when)
            for summary, file, deleted, when in self._index.summaries(
                query, self._ownership.as_json(), *values
            )
        ]
