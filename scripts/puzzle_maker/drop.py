"""This module evolves a board that a planned line of play empties, and then searches for a shorter line."""

import itertools
import math
import random
from collections.abc import Sequence

from chromafall.board import Board
from chromafall.games.drop.resolve import write_release
from chromafall.games.drop.spheres import (
    CORE,
    CRACKED,
    ELEMENTS,
    GRID,
    LANES,
    PRISM,
    ROWS,
    SURGE_NAMES,
    SWAP,
    VOID,
    WIPE,
    Release,
)
from chromafall.kernels import drop
from puzzle_maker.drop_recipes import RECIPES, Recipe

TALLEST = 8
LONGEST_STARTER_CHAIN = 2
TRIES = 4000
ANNEALING_STEPS = 80_000
MAX_ANNEALED_TARGET = 6  # longer targets turn up among random boards
WIDTHS = (400, 4_000, 40_000)  # the search's budget: positions kept after each release, in three rounds
RESOLVER = drop.ReleaseResolver()
Lanes = list[list[int]]


def make(index: int) -> dict[str, object]:
    recipe = RECIPES[index]
    for attempt in itertools.count():
        rng = random.Random(f"{recipe.name} {attempt}")
        elements = rng.sample(ELEMENTS, recipe.elements)
        lanes = _board_at_rest(rng, elements, recipe.on_board, recipe.spheres)
        extras = [GRID.codes[token] for token in recipe.in_hand if token != "*"]
        surges, known = recipe.in_hand.count("*"), None
        if recipe.target <= MAX_ANNEALED_TARGET:
            annealed = _anneal(rng, lanes, _plan(rng, recipe, elements, extras), elements)
            if annealed is None:
                continue
            lanes, known = annealed
            extras = [release.what for release in known if release.what < WIPE]
        spheres = extras + rng.choices([CORE, VOID], k=recipe.decoys)
        spheres += rng.choices(elements, k=recipe.hand - surges - len(spheres))
        cells = _cells(lanes)
        if solution := _shortest(cells, spheres, surges, known, recipe):
            return {
                "name": recipe.name,
                "ideas": recipe.ideas.split(),
                "board": Board(GRID, cells).rows(),
                "hand": [GRID.tokens[sphere] for sphere in sorted(spheres)] + ["surge"] * surges,
                "target": len(solution),
                "solution": [write_release(release) for release in solution],
            }
    raise AssertionError


def _shortest(
    cells: bytes, spheres: list[int], surges: int, best: list[Release] | None, recipe: Recipe
) -> list[Release] | None:
    """Return the shortest solution, or None as soon as it is clear that the board does not fit the recipe."""
    for width in WIDTHS:
        found = drop.solve(cells, spheres, surges, width, len(best) - 1 if best else recipe.hand)
        if found:
            best = [Release(*release) for release in found]
        slack = {WIDTHS[0]: 4, WIDTHS[1]: 1}.get(width, 0)  # a wider search may still take this much off
        if best is None or not 0 <= len(best) - recipe.target <= slack:
            return None
    if best and recipe.is_starter and not _is_plain(cells, spheres, surges, best):
        return None
    if best and recipe.gentle and not _is_gentle(cells, spheres, best):
        return None
    return best if best and ideas_shown(cells, best) >= set(recipe.ideas.split()) else None


def _is_plain(cells: bytes, spheres: list[int], surges: int, solution: Sequence[Release]) -> bool:
    """Return whether no chain is too long to read, and releases at random seldom do as well."""
    board = cells
    for release in solution:
        board, _, passes, _ = RESOLVER.play(board, [release])
        if passes > LONGEST_STARTER_CHAIN:
            return False
    rng, hand = random.Random(0), [*spheres, *[WIPE] * surges]
    tries = ([_aimed(rng, what) for what in rng.sample(hand, len(solution))] for _ in range(TRIES))
    return sum(not any(RESOLVER.play(cells, line)[0]) for line in tries) <= TRIES >> 3 * len(solution)


def _is_gentle(cells: bytes, spheres: list[int], solution: Sequence[Release]) -> bool:
    others = [Release(sphere, lane) for sphere in set(spheres) for lane in range(LANES)]
    for release in solution:
        best_score = max(RESOLVER.play(cells, [other])[1] for other in others)
        cells, score, _, _ = RESOLVER.play(cells, [release])
        if not 0 < score == best_score:
            return False
    return True


def ideas_shown(cells: bytes, solution: Sequence[Release]) -> set[str]:
    ideas = {SURGE_NAMES[release.what] for release in solution if release.what >= WIPE}
    for release in solution:
        landed = RESOLVER.land(cells, release)
        assert landed
        cells, _, _, pushes = landed
        passes = RESOLVER.passes(cells)
        if pushes:
            ideas.add("cores")
        if len(passes) >= 4:
            ideas.add("chains")
        for number, (struck, fallen, _) in enumerate(passes):
            gone = {
                (at % LANES, at // LANES): code for at, code in enumerate(cells) if code and not struck[at]
            }
            if PRISM in gone.values():
                ideas.add("prisms")
            if CRACKED in gone.values():
                ideas.add("voids")
            if number == 0 and len({x for x, _ in gone}) == len({y for _, y in gone}) == len(gone):
                ideas.add("diagonals")
            cells = fallen
    return ideas


def _cells(lanes: Lanes) -> bytes:
    cells = bytearray(LANES * ROWS)
    for x, lane in enumerate(lanes):
        cells[x : x + LANES * len(lane) : LANES] = lane
    return bytes(cells)


def _board_at_rest(rng: random.Random, elements: list[int], others: str, spheres: int) -> Lanes:
    while True:
        lanes: Lanes = [[] for _ in range(LANES)]
        special = dict(zip(rng.sample(range(spheres), len(others)), others, strict=True))
        for count in range(spheres):
            for _ in range(30):
                lane = rng.choice([lane for lane in lanes if len(lane) < TALLEST])
                lane.append(GRID.codes[special[count]] if count in special else rng.choice(elements))
                if not RESOLVER.passes(_cells(lanes)):
                    break
                lane.pop()
        if sum(map(len, lanes)) == spheres:
            return lanes


def _plan(rng: random.Random, recipe: Recipe, elements: list[int], extras: list[int]) -> list[Release]:
    surges = [code for code, name in SURGE_NAMES.items() if name in recipe.ideas.split()]
    kinds = extras + surges + rng.choices(elements, k=recipe.target - len(extras) - len(surges))
    rng.shuffle(kinds)
    if CORE in kinds and kinds.index(CORE) > kinds.index(WIPE):  # only a wipe takes a core away again
        kinds.reverse()
    return [_aimed(rng, what) for what in kinds]


def _aimed(rng: random.Random, what: int) -> Release:
    lane, other = rng.sample(range(LANES), 2)
    return Release(what, lane, other if what == SWAP else 0)


def _anneal(
    rng: random.Random, lanes: Lanes, plan: list[Release], elements: list[int]
) -> tuple[Lanes, list[Release]] | None:
    """Anneal the board and the plan together until no sphere is left over, or give up and return None."""
    left = 99
    for _ in range(ANNEALING_STEPS):
        new_lanes, new_plan = _mutated(rng, lanes, plan, elements)
        cells = _cells(new_lanes)
        after = RESOLVER.play(cells, new_plan)[0]
        new_left = len(after) - after.count(0)
        if new_left <= left - 0.9 * math.log(1 - rng.random()) and not RESOLVER.passes(cells):
            lanes, plan, left = new_lanes, new_plan, new_left
            if left == 0:
                return lanes, plan
    return None


def _mutated(
    rng: random.Random, lanes: Lanes, plan: list[Release], elements: list[int]
) -> tuple[Lanes, list[Release]]:
    lanes, plan = [lane.copy() for lane in lanes], plan.copy()
    for _ in range(rng.choice([1, 1, 2, 3])):
        lane, other, chance = rng.choice(lanes), rng.choice(lanes), rng.random()
        if chance < 0.1:
            step = rng.randrange(len(plan))
            plan[step] = _aimed(rng, rng.choice(elements) if plan[step].what in elements else plan[step].what)
        elif lane and chance < 0.6:
            y = rng.randrange(len(lane))
            if lane[y] in elements:
                lane[y] = rng.choice(elements)
        elif lane and len(other) < TALLEST:
            sphere = lane.pop(rng.randrange(len(lane)))
            other.insert(rng.randint(0, len(other)), sphere)
    return lanes, plan
