"""Each step of a release is animated as a still chute, with the spheres that move over it."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from chromafall.board import Block, Board
from chromafall.games.drop.events import FloorRose, Matched, Released, Shift, Surged
from chromafall.games.drop.spheres import CORE, ROWS
from chromafall.games.drop.trace import BOUNCE_TIME, ROLL_TIME, SHOVE_TIME, Step, release_time
from chromafall.games.falls import Fell
from chromafall_app.ui.easing import accelerate, decelerate, smooth
from chromafall_app.ui.look import look

HOVER = ROWS + 0.24  # where a sphere waits
MATCH_SHOWS = 0.55  # the share of a pass before its spheres shatter
Point = tuple[float, float]
Ease = Callable[[Point, Point, float], Point]


class Leg(NamedTuple):
    """A leg is part of a sphere's path, between two shares of the step's time. Without `to`, it vanishes."""

    begins: float
    ends: float
    to: Point | None
    ease: Ease


class Motion(NamedTuple):
    """A motion is the whole path of one sphere during a step."""

    code: int
    start: Point
    legs: Sequence[Leg]

    def at(self, done: float) -> Point | None:
        point = self.start
        for begins, ends, to, ease in self.legs:
            if done < begins:
                break
            if to is None:
                return None
            point = to if done >= ends else ease(point, to, (done - begins) / (ends - begins))
        return point


class Scene(NamedTuple):
    """A scene is one step's picture: the spheres that stay still, and the motions of the others."""

    still: Board
    motions: Sequence[Motion]

    def breaks(self) -> Iterator[tuple[Block, float]]:
        """Yield each sphere that shatters, with the share of the time at which it does."""
        for code, (x, y), legs in self.motions:
            if legs and legs[0].to is None:
                yield Block(int(x), int(y), code), legs[0].begins


def scene_of(step: Step, before: Board) -> Scene:
    motions = list(_motions(step))
    lifted = (Block(int(x), int(y), 0) for _, (x, y), _ in motions if 0 <= y < ROWS)
    return Scene(before.changed(lifted), motions)


def _motions(step: Step) -> Iterator[Motion]:
    match step:
        case Released():
            yield from _release(step)
        case Surged():
            for shift in step.shifts:
                yield _shifted(shift, 0.1 if shift.to else 0.7 * (1 - shift.sphere.y / ROWS), 0.9, _swing)
        case FloorRose():
            yield from (_shifted(shift, 0, 1, _heave) for shift in step.shifts)
            yield from (Motion(code, (x, -0.8), [Leg(0, 1, (x, 0), _heave)]) for x, _, code in step.added)
        case Matched():
            yield from (_shifted(Shift(sphere, None), MATCH_SHOWS, 1, _drop) for sphere in step.gone)
        case Fell():
            for (x, y, code), rows in step.falls:
                yield Motion(
                    code, (x, y + rows), [Leg(0, 0.65, (x, y), _drop), Leg(0.65, 1, (x, y), _bounce(0.1))]
                )


def landing_time(step: Released) -> int:
    """Return how many ms after its release a sphere comes to rest, before its bounce."""
    total_time = release_time(step.lane_height, step.added[0].x != step.lane, len(step.shifts))
    return round(step.lasts * (1 - BOUNCE_TIME / total_time))


def _release(step: Released) -> Iterator[Motion]:
    (x, y, code), shoves = step.added[0], step.shifts
    total_time = release_time(step.lane_height, x != step.lane, len(shoves))
    roll = ROLL_TIME / total_time if x != step.lane else 0
    shove, rests = SHOVE_TIME / total_time, 1 - BOUNCE_TIME / total_time
    strikes = rests - shove * len(shoves)
    legs = [Leg(0, strikes - roll, (step.lane, step.lane_height), _drop)]
    if roll:
        legs.append(Leg(strikes - roll, strikes, (x, y + len(shoves)), _tumble))
    for count, shift in enumerate(shoves):
        begins = strikes + count * shove
        legs.append(Leg(begins, begins + shove, (x, shift.sphere.y), _drop))
        yield _shifted(shift, begins, min(1, begins + 1.7 * shove), _tumble)
    yield Motion(
        code, (step.lane, HOVER), [*legs, Leg(rests, 1, (x, y), _bounce(0.06 if code == CORE else 0.2))]
    )


def _shifted(shift: Shift, begins: float, ends: float, ease: Ease) -> Motion:
    return Motion(shift.sphere.code, shift.sphere[:2], [Leg(begins, ends, shift.to, ease)])


def _between(start: Point, to: Point, across: float, up: float) -> Point:
    return start[0] + (to[0] - start[0]) * across, start[1] + (to[1] - start[1]) * up


def _drop(start: Point, to: Point, done: float) -> Point:
    return _between(start, to, done, accelerate(done))


def _tumble(start: Point, to: Point, done: float) -> Point:
    """Move aside at once, and then down."""
    return _between(start, to, decelerate(done), done**2.5)


def _heave(start: Point, to: Point, done: float) -> Point:
    return _between(start, to, done, decelerate(done))


def _swing(start: Point, to: Point, done: float) -> Point:
    """Move in an arc, so that spheres that trade places pass each other."""
    eased = smooth(done)
    x, y = _between(start, to, eased, eased)
    bow = 0.3 * math.sin(math.pi * eased)
    if to[1] > start[1]:
        x += bow
    elif to[1] < start[1]:
        x -= bow
    if to[0] > start[0]:
        y += bow
    return x, y


def _bounce(height: float) -> Ease:
    def ease(start: Point, to: Point, done: float) -> Point:
        if look.reduced_motion:
            return to
        return to[0], to[1] + height * 4 * done * (1 - done)

    return ease
