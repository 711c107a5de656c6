"""This module shows what a player can see of Drop, and lists the moves there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from math import exp, sqrt
from typing import NamedTuple, Self

from chromafall.board import Block, Board, Cell
from chromafall.core.view import Fact, Outcome, Placement, Preview, Solution, View, player_or
from chromafall.errors import IllegalMove
from chromafall.events import Event
from chromafall.games.drop import trace
from chromafall.games.drop.actions import LANES_NAMED, read_action, write_action
from chromafall.games.drop.bag import full_bag, unseen
from chromafall.games.drop.events import Matched, Overflowed, Released
from chromafall.games.drop.facts import facts_of
from chromafall.games.drop.players import LOWEST_BONUS, SURGE_BONUS, TOP_ROW_FINE, Audit, PlayerState
from chromafall.games.drop.puzzles import solve
from chromafall.games.drop.spheres import LANES, ROWS, SPHERE_NAMES, SURGE, SWAP, Release
from chromafall.games.falls import Fell, cleared_by_pass
from chromafall.kernels import drop, search

# A lead of this many points, times the root of the spheres left, makes the odds of a win e to 1.
# It was fitted to Duels between two `medium` bots.
LEAD_SCALE = 100


class Forecast(NamedTuple):
    """A forecast has the first step of a release, and what its first pass would clear."""

    step: trace.Step
    clears: tuple[Cell, ...]
    points: int  # of those two


class Rising(NamedTuple):
    """This describes Sprint's floor to the search. All are in ms, and the first two count from now."""

    rises_in: int = 0
    ends_in: int = 0
    rise_time: int = 0
    dampen_time: int = 0
    pace: int = 0  # between one player's releases


@dataclass(frozen=True)
class DropView(View):
    """This view adds every player's state, and whatever the mode shows: a bag, a clock or a target."""

    player_states: tuple[PlayerState, ...]
    movers: tuple[int, ...]
    surge_kinds: tuple[int, ...]  # what a surge can do in this mode
    resolver: drop.ReleaseResolver = field(repr=False, compare=False)
    bag_has_surges: bool = field(default=False, repr=False)
    audit: tuple[Audit, ...] = ()  # once the game is over
    turn: int | None = None  # whose it is, through its chain; None where all play at once
    bag: int | None = None  # how many are left, where it can run out
    pooled: bool = False
    clock: tuple[int, int] | None = None  # when the sand timer or Sprint's clock runs out, and its length
    floor: tuple[int, int] | None = None  # when it next rises, and the usual time between rises
    floor_warns: bool = False
    rising: Rising = field(default=Rising(), repr=False, compare=False)
    target: int = 0  # of a puzzle

    @property
    def bumpers(self) -> tuple[tuple[int, int, int], ...]:
        return self.resolver.bumpers

    @property
    def to_move(self) -> int | None:
        return self.movers[0] if self.movers else None

    @property
    def queues(self) -> tuple[tuple[int, ...], ...]:
        return tuple(state.queue for state in self.player_states)

    @property
    def surges(self) -> tuple[int, ...]:
        return tuple(state.surges for state in self.player_states)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(state.points for state in self.player_states)

    @property
    def lanes(self) -> tuple[tuple[int, ...], ...]:
        return tuple(state.lanes for state in self.player_states)

    def placements(self, player: int | None = None) -> list[Placement]:
        """Return a player's moves or, without a player, those of the first who is to move."""
        player = player_or(player, self.to_move or 0)
        return list(self._placements.get(player, ()))

    def seen_by(self, player: int) -> Self:
        return replace(self, movers=tuple(seat for seat in self.movers if seat == player))

    @property
    def evaluator_name(self) -> str:
        return "duel" if self.has_rivals else "drop"

    def search(self, placements: Sequence[Placement]) -> search.Search:
        player, states = placements[0].player, self.player_states
        order = (*states[player:], *states[:player]) if self.has_rivals else (states[player],)
        seats = [(state.queue, state.surges, state.lanes) for state in order]
        full = full_bag(surges=self.bag_has_surges)
        left = 0 if self.target else len(full) if self.bag is None else self.bag
        bag = left, _surges_apart(unseen(full, self.board, states)), _surges_apart(full)
        audit = (0, 0, 0) if self.target else (SURGE_BONUS, LOWEST_BONUS * self.has_rivals, TOP_ROW_FINE)
        moves = [placement._key for placement in placements]
        return drop.make_search(self.board.cells, moves, self.resolver, seats, bag, audit, self.rising)

    def risk_of(self, player: int, points: float, risk: float) -> float:
        """In a Duel, return the chance of finishing behind the rivals' mean."""
        if not self.has_rivals or risk == 100:
            return risk
        scores = [state.points + SURGE_BONUS * state.surges for state in self.player_states]
        lead = scores.pop(player) - sum(scores) / len(scores) + points
        spread = LEAD_SCALE * sqrt((self.bag or 0) + self._spheres_in_queues())
        return 100 / (1 + exp(min(lead / spread, 50)))

    def outcome(self, placement: Placement) -> Outcome:
        return Outcome(*self.resolver.play(self.board.cells, [Release(*placement._key)])[1:])

    def cleared(self, placement: Placement) -> tuple[tuple[Cell, ...], ...]:
        steps = trace.of_release(self.resolver, self.board, Release(*placement._key)) or ()
        passes = (step for step in steps if isinstance(step, Matched | Fell))
        return cleared_by_pass(step if isinstance(step, Fell) else step.gone for step in passes)

    def facts(self, placement: Placement) -> list[Fact]:
        return facts_of(self.resolver, self.board, placement.blocks, self.foresee(placement).board)

    def next_view(self, placement: Placement) -> Self | None:
        board, points, over = self.foresee(placement)
        if over or (self.rising.ends_in and min(self.rising[:2]) <= 3 * self.rising.pace):
            return None
        player, states = placement.player, list(self.player_states)
        states[player] = (
            states[player].without(placement._key[0])._replace(points=states[player].points + points)
        )
        seats = (
            [(player + 1 + step) % len(states) for step in range(len(states))]
            if self.has_rivals
            else [player]
        )
        if (mover := next((seat for seat in seats if states[seat].queue), None)) is None:
            return None
        score = (sum if self.pooled else max)(state.points for state in states)
        return replace(
            self, board=board, score=score, moves=self.moves + 1, player_states=tuple(states), movers=(mover,)
        )

    def colour_name(self, code: int) -> str:
        return SPHERE_NAMES[code]

    def placement_made(
        self, player: int, actions: Sequence[str], events: Sequence[Event]
    ) -> Placement | None:
        for event in events:
            if isinstance(event, Released | Overflowed):
                blocks = event.added if isinstance(event, Released) else (event.sphere,)
                return next((each for each in self.placements(player) if each.blocks == blocks), None)
        release, _ = read_action(actions[-1], ())
        return self.placement_of(player, release) if release else None

    @property
    def has_goal(self) -> bool:
        return bool(self.target)

    def shortest_solution(self) -> Solution | None:
        solution = solve(self)
        first = self.placement_of(0, solution[0]) if solution else None
        return Solution(first, len(solution)) if solution and first else None

    def moves_to_solve(self, placement: Placement) -> int | None:
        board, _, over = self.foresee(placement)
        if over:
            return None if any(board.cells) else 1
        player_state = self.player_states[0].without(placement._key[0])
        solution = solve(replace(self, board=board, moves=self.moves + 1, player_states=(player_state,)))
        return 1 + len(solution) if solution else None

    def placement_of(self, player: int, release: Release) -> Placement | None:
        if release.what == SWAP:
            release = Release(SWAP, *sorted(release[1:]))
        return next((each for each in self.placements(player) if each._key == release), None)

    def overflows(self, placement: Placement) -> bool:
        return any(block.y == ROWS for block in placement.blocks)

    def foresee(self, placement: Placement) -> Preview:
        cells, score, _, overflow = self.resolver.play(self.board.cells, [Release(*placement._key)])
        if self.target:
            last = len(self.player_states[0].queue) + self.player_states[0].surges == 1 or not any(cells)
        else:
            last = self.bag == 0 and self._spheres_in_queues() == len(placement.blocks)
        return Preview(Board(self.board.grid, cells), score, overflow or last)

    def actions_for(self, placement: Placement) -> list[str]:
        if placement not in self._placements.get(placement.player, ()):
            if self.over:
                raise IllegalMove("the game is over")
            raise IllegalMove(f"player {placement.player} cannot make {placement} now")
        return list(placement.first)

    def forecast(self, release: Release) -> Forecast | None:
        """Forecast a release, or return None if it would overflow. The chute must be at rest."""
        steps = trace.of_release(self.resolver, self.board, release)
        if steps is None:
            return None
        gone = [sphere[:2] for step in steps[1:2] if isinstance(step, Matched) for sphere in step.gone]
        return Forecast(steps[0], tuple(gone), sum(map(trace.points_of, steps[:2])))

    @property
    def has_rivals(self) -> bool:
        return self.turn is not None and len(self.player_states) > 1

    def _spheres_in_queues(self) -> int:
        return sum(len(player_state.queue) for player_state in self.player_states)

    @cached_property
    def _placements(self) -> dict[int, list[Placement]]:
        landings: dict[int, dict[Block, int]] = {}
        return {player: self._list_placements(player, landings) for player in self.movers}

    def _list_placements(self, player: int, landings: dict[int, dict[Block, int]]) -> list[Placement]:
        player_state, found = self.player_states[player], []

        def add(blocks: tuple[Block, ...], release: Release, slot: int = 0) -> None:
            found.append(Placement(blocks, player, self.board.grid, release, (write_action(release, slot),)))

        for sphere in dict.fromkeys(player_state.queue):
            if sphere not in landings:
                landings[sphere] = self._landings(sphere)
            for block, lane in landings[sphere].items():
                add((block,), Release(sphere, lane), player_state.queue.index(sphere))
        if player_state.surges:
            for what in self.surge_kinds:
                for lanes in combinations(range(LANES), LANES_NAMED[what]):
                    add((), Release(what, *lanes))
        return found

    def _landings(self, sphere: int) -> dict[Block, int]:
        """Return each different cell where a sphere can come to rest, with a lane that leads there."""
        found: dict[Block, int] = {}
        for lane in range(LANES):
            block = Block(lane, ROWS, sphere)
            if landed := self.resolver.land(self.board.cells, Release(sphere, lane)):
                cells, _, x, _ = landed
                block = Block(x, ROWS - 1 - cells[x::LANES].count(0), sphere)
            found.setdefault(block, lane)
        return found


def _surges_apart(bag: Sequence[int]) -> tuple[list[int], int]:
    return [sphere for sphere in bag if sphere != SURGE], bag.count(SURGE)
