# This module finds where a piece can go: one step at a time for play, and everywhere at once for search.
from libc.stdint cimport uint32_t

from chromafall.kernels.bitboard.planes cimport (
    COLUMNS, Plane, any_set, both, down, either, empty_like, left, load_box, right, shifted, up, without,
)
from chromafall.kernels.falling.shapes cimport MAX_LIFT, Kick, Pose, ShapeTable, turned


cdef enum:
    LEFT = 0
    RIGHT = 1
    TURN_RIGHT = 2
    TURN_LEFT = 3
    DOWN = 4
    STEPS = 5


# A spot is a piece's place and orientation.
cdef struct Spot:
    int x  # the lower left corner of the piece's bounds
    int y
    int turns
    int lift  # rows that kicks have raised it above the lowest that it has been


# A fit map marks where one shape fits on one board.
cdef struct FitMap:
    uint32_t[4][COLUMNS] columns  # for each pose, the spots where it fits


cdef inline Plane fitting_spots(Plane empty, ShapeTable* table, int turns) noexcept nogil:
    cdef Pose* pose = &table.poses[turns]
    cdef Plane spots = shifted(empty, -pose.x[0], -pose.y[0])
    cdef int i
    for i in range(1, table.blocks):
        spots = both(spots, shifted(empty, -pose.x[i], -pose.y[i]))
    return spots


cdef inline Spot spawn_spot(ShapeTable* table, int width, int height) noexcept nogil:
    return Spot((width - table.poses[0].width) // 2, height - table.poses[0].height, 0, 0)


cdef inline bint fits(FitMap* fit_map, Spot spot) noexcept nogil:
    return 0 <= spot.x < COLUMNS and 0 <= spot.y < 32 and fit_map.columns[spot.turns][spot.x] >> spot.y & 1


cdef inline bint take_step(FitMap* fit_map, ShapeTable* table, Spot* spot, int step) noexcept nogil:
    cdef Spot to = spot[0]
    cdef Pose* pose = &table.poses[spot.turns]
    cdef Kick kick
    cdef int i, direction = step - TURN_RIGHT
    if step == TURN_RIGHT or step == TURN_LEFT:
        for i in range(pose.kick_count[direction]):
            kick = pose.kicks[direction][i]
            to = Spot(
                spot.x + kick.dx, spot.y + kick.dy, turned(spot.turns, direction), spot.lift + kick.rise,
            )
            if fits(fit_map, to):
                break
    elif step == DOWN:
        to.y -= 1
        to.lift -= 1
    else:
        to.x += 1 if step == RIGHT else -1
    if to.lift > table.max_lift or not fits(fit_map, to):
        return False
    to.lift = max(to.lift, 0)
    spot[0] = to
    return True


cdef inline Spot landing(FitMap* fit_map, ShapeTable* table, Spot spot) noexcept nogil:
    while take_step(fit_map, table, &spot, DOWN):
        pass
    return spot


cdef inline Plane flood_fill(Plane spots, Plane fit, bint falling) noexcept nogil:
    """Return every spot that sliding, and falling if asked, leads to from these."""
    cdef Plane clear, more
    cdef int i
    cdef bint has_slid = True
    while True:
        more = without(both(fit, either(left(spots), right(spots))), spots)
        if any_set(more):
            spots, has_slid = either(spots, more), True
        elif falling and has_slid:
            clear, has_slid = fit, False
            for i in range(5):
                spots = either(spots, both(clear, down(spots, 1 << i)))
                clear = both(clear, down(clear, 1 << i))
        else:
            return spots


cdef inline void find_placements(Plane empty, ShapeTable* table, Spot start, Plane* resting) noexcept nogil:
    """For each of the four poses, find every resting spot that steps from the start can reach."""
    cdef Plane[4] fit
    cdef Plane[4 * (MAX_LIFT + 1)] reached, done  # at lift * 4 + turns
    cdef Plane fresh, blocked, kicked
    cdef Kick kick
    cdef int at, lift, turns, direction, to, i, layers = 4 * (table.max_lift + 1)
    cdef bint growing = True
    for turns in range(4):
        fit[turns] = fitting_spots(empty, table, turns)
        resting[turns] = empty_like(empty)
    for at in range(layers):
        reached[at] = done[at] = empty_like(empty)
    load_box(&fresh, start.x, start.y, 1, 1)
    reached[start.lift * 4 + start.turns] = both(fresh, fit[start.turns])

    while growing:
        growing = False
        for at in range(layers):
            fresh = without(reached[at], done[at])
            if not any_set(fresh):
                continue
            growing = True
            lift, turns = at // 4, at % 4
            fresh = flood_fill(fresh, without(fit[turns], done[at]), lift == 0)
            for i in range(lift, table.max_lift + 1):  # more lift opens no new way from the same spot
                done[i * 4 + turns] = either(done[i * 4 + turns], fresh)
            resting[turns] = either(resting[turns], without(fresh, up(fit[turns], 1)))
            if lift:
                reached[at - 4] = either(reached[at - 4], both(down(fresh, 1), fit[turns]))
            for direction in range(2):
                blocked, to = fresh, turned(turns, direction)
                if not any_set(without(fit[to], done[to])):
                    continue
                for i in range(table.poses[turns].kick_count[direction]):
                    kick = table.poses[turns].kicks[direction][i]
                    kicked = both(shifted(blocked, kick.dx, kick.dy), fit[turned(turns, direction)])
                    blocked = without(blocked, shifted(kicked, -kick.dx, -kick.dy))
                    to = max(lift + kick.rise, 0) * 4 + turned(turns, direction)
                    if to < layers:
                        reached[to] = either(reached[to], kicked)
