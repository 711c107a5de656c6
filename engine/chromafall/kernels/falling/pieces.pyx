"""This module gives Python shapes and their moves. A spot is (x, y, turns, lift)."""
from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memset

from chromafall.kernels.bitboard.board cimport PLANES, check_size, filled, list_cells, pack
from chromafall.kernels.bitboard.planes cimport (
    COLUMNS, MAX_HEIGHT, Narrow, Plane, Wide, is_narrow, load_box, store, without,
)
from chromafall.kernels.falling.landings cimport map_landings, write_mask
from chromafall.kernels.falling.moves cimport (
    STEPS, FitMap, Spot, find_placements, fits, fitting_spots, landing, spawn_spot, take_step,
)
from chromafall.kernels.falling.shapes cimport MAX_BLOCKS, MAX_LIFT, MAX_SIDE, ShapeTable, fill_table


cdef enum:
    SPOTS = (MAX_LIFT + 1) * 4 * COLUMNS * MAX_HEIGHT


cdef class Shape:
    """A shape is made from an outline such as "#./##". Its blocks are numbered in reading order."""

    cdef ShapeTable table
    cdef readonly str outline
    cdef readonly tuple poses

    def __cinit__(self, str outline not None):
        rows = outline.split("/")
        blocks = [
            (x, len(rows) - 1 - y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"
        ]
        width, height = max([len(row) for row in rows]), len(rows)
        columns, levels = {x for x, _ in blocks}, {y for _, y in blocks}
        if max(width, height) > MAX_SIDE or len(columns) != width or len(levels) != height:
            raise ValueError(f"{outline!r} is not an outline of at most {MAX_SIDE} x {MAX_SIDE}")
        self.outline = outline
        self.table.blocks = len(blocks)
        for i, (x, y) in enumerate(blocks):
            self.table.poses[0].x[i], self.table.poses[0].y[i] = x, y
        fill_table(&self.table, width, height)
        self.poses = tuple([
            tuple([(self.table.poses[t].x[k], self.table.poses[t].y[k]) for k in range(self.table.blocks)])
            for t in range(4)
        ])

    def __reduce__(self):
        return Shape, (self.outline,)

    def __repr__(self):
        return f"Shape({self.outline!r})"

    def __eq__(self, other):
        return isinstance(other, Shape) and self.outline == other.outline

    def __hash__(self):
        return hash(self.outline)


cdef inline Plane empty_cells(Plane* board, const uint8_t* cells, int width, int height) noexcept nogil:
    cdef Plane inside
    pack(board, cells, width, height)
    load_box(&inside, 0, 0, width, height)
    return without(inside, filled(board))


cdef void fill_fit_map(Plane* board, PieceMover mover, ShapeTable* table):
    cdef Plane empty = empty_cells(board, <const uint8_t*>mover.cells, mover.width, mover.height)
    for turns in range(4):
        store(fitting_spots(empty, table, turns), mover.fit_map.columns[turns])


cdef list list_placements(Plane* board, PieceMover mover, Spot start):
    cdef Plane empty = empty_cells(board, <const uint8_t*>mover.cells, mover.width, mover.height)
    cdef Plane[4] resting
    cdef ShapeTable* table = &mover.shape.table
    cdef list spots = []
    with nogil:
        find_placements(empty, table, start, <Plane*>resting)
    for turns in range(4):
        for x, y in list_cells(resting[turns]):
            spots.append((x, y, turns, 0))
    return spots


cdef void fill_landings(Plane* board, PieceMover mover, const int* codes, Spot start, FitMap* landings):
    cdef Plane empty = empty_cells(board, <const uint8_t*>mover.cells, mover.width, mover.height)
    map_landings(empty, &mover.shape.table, codes, start, landings)


cdef inline int index_of(Spot spot) noexcept nogil:
    return ((spot.lift * 4 + spot.turns) * COLUMNS + spot.x) * MAX_HEIGHT + spot.y


cdef inline tuple as_tuple(Spot spot):
    return spot.x, spot.y, spot.turns, spot.lift


cdef class PieceMover:
    """A piece mover tells where one shape can go on one board."""

    cdef FitMap fit_map
    cdef Shape shape
    cdef bytes cells
    cdef int width, height

    def __cinit__(self, int width, int height, bytes cells, Shape shape not None):
        cdef Wide[PLANES] board  # holds every size
        check_size(width, height)
        if len(cells) != width * height:
            raise ValueError(f"a board is {width * height} cells, not {len(cells)}")
        self.width, self.height, self.cells, self.shape = width, height, cells, shape
        fill_fit_map(<Wide*>board, self, &shape.table)

    def __reduce__(self):
        return PieceMover, (self.width, self.height, self.cells, self.shape)

    cdef Spot checked(self, tuple start) except *:
        cdef Spot spot
        spot.x, spot.y, spot.turns, spot.lift = start
        if not (0 <= spot.turns < 4 and 0 <= spot.lift <= self.shape.table.max_lift):
            raise ValueError(f"{start} is not a spot")
        if not fits(&self.fit_map, spot):
            raise ValueError(f"the piece does not fit at {start}")
        return spot

    def fits(self, tuple start):
        return 0 <= start[2] < 4 and fits(&self.fit_map, Spot(start[0], start[1], start[2], 0))

    def spawn_spot(self):
        cdef Spot spot = spawn_spot(&self.shape.table, self.width, self.height)
        return as_tuple(spot) if fits(&self.fit_map, spot) else None

    def step(self, tuple start, int step):
        cdef Spot spot = self.checked(start)
        if not 0 <= step < STEPS:
            raise ValueError(f"{step} is not a step")
        return as_tuple(spot) if take_step(&self.fit_map, &self.shape.table, &spot, step) else None

    def landing(self, tuple start):
        return as_tuple(landing(&self.fit_map, &self.shape.table, self.checked(start)))

    def placements(self, tuple start):
        cdef Narrow[PLANES] narrow
        cdef Wide[PLANES] wide
        if is_narrow(self.width, self.height):
            return list_placements(<Narrow*>narrow, self, self.checked(start))
        return list_placements(<Wide*>wide, self, self.checked(start))

    def landing_mask(self, tuple start, tuple codes):
        cdef Narrow[PLANES] narrow
        cdef Wide[PLANES] wide
        cdef int[MAX_BLOCKS] own
        cdef FitMap landings
        cdef int i
        for i in range(self.shape.table.blocks):
            own[i] = codes[i]
        if is_narrow(self.width, self.height):
            fill_landings(<Narrow*>narrow, self, own, self.checked(start), &landings)
        else:
            fill_landings(<Wide*>wide, self, own, self.checked(start), &landings)
        cdef bytearray mask = bytearray(4 * self.width * self.height)
        write_mask(&landings, self.width, self.height, mask)
        return mask

    def route(self, tuple start, tuple goal):
        cdef Spot[SPOTS] queue
        cdef int16_t[SPOTS] came_from
        cdef uint8_t[SPOTS] came_by, visited
        cdef ShapeTable* table = &self.shape.table
        cdef int x = goal[0], y = goal[1], turns = goal[2], at = 0, end = 1, step
        cdef Spot spot
        queue[0] = self.checked(start)
        with nogil:
            memset(visited, 0, SPOTS)
            visited[index_of(queue[0])] = True
            while at < end:
                if queue[at].x == x and queue[at].turns == turns:
                    if landing(&self.fit_map, table, queue[at]).y == y:
                        break
                for step in range(STEPS):
                    spot = queue[at]
                    if take_step(&self.fit_map, table, &spot, step) and not visited[index_of(spot)]:
                        visited[index_of(spot)] = True
                        queue[end], came_from[end], came_by[end] = spot, at, step
                        end += 1
                at += 1
        if at == end:
            return None
        steps = []
        while at:
            steps.append(came_by[at])
            at = came_from[at]
        return steps[::-1]
