# This module turns rows of bytes into planes and back, eight rows at a time.
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

cimport chromafall.kernels.bitboard.vectors as v
from chromafall.kernels.bitboard.planes cimport (
    MAX_HEIGHT, Narrow, Plane, both, differ, down, either, empty_like, striped_like, up,
)


cdef enum:
    SLACK = 16  # bytes that may be read or written from the start of any row


cdef inline void read_rows(Plane* bits, const uint8_t* floor, int stride, int height) noexcept nogil:
    """Give bits[y] the codes of rows y, y + 8 and y + 16. Beyond the field's edge there may be anything."""
    cdef const uint8_t* low
    cdef const uint8_t* middle
    cdef int y
    for y in range(8):
        low, middle = floor + min(y, height - 1) * stride, floor + min(y + 8, height - 1) * stride
        if Plane is Narrow:
            bits[y].p = v.v_zip(low, middle)
        else:
            bits[y].p = v.w_zip(low, middle, floor + min(y + 16, height - 1) * stride)


cdef inline void swap_bits(Plane* bits, int count, int gap, uint8_t rows) noexcept nogil:
    cdef Plane swapped, mask = striped_like(bits[0], rows)
    cdef int i
    for i in range(count):
        if not i & gap:
            swapped = both(differ(down(bits[i], gap), bits[i + gap]), mask)
            bits[i + gap] = differ(bits[i + gap], swapped)
            bits[i] = differ(bits[i], up(swapped, gap))


cdef inline void transpose(Plane* bits, int count) noexcept nogil:
    """In each byte, swap bit j of bits[i] with bit i of bits[j]. This turns codes into planes, and back.

    With a count of 4, which is less work, each half of a byte is transposed by itself.
    """
    if count == 8:
        swap_bits(bits, 8, 4, 0x0F)
    swap_bits(bits, count, 2, 0x33)
    swap_bits(bits, count, 1, 0x55)


cdef inline void transpose_small_codes(Plane* bits) noexcept nogil:
    """Make the first four planes from codes that are all under 16."""
    cdef int y
    for y in range(4):
        bits[y] = either(bits[y], up(bits[y + 4], 4))
    transpose(bits, 4)


cdef inline void write_rows(
    Plane* board, int planes, uint8_t* cells, int width, int height, bint top_first,
) noexcept nogil:
    """Write the codes of so many planes."""
    cdef uint8_t[MAX_HEIGHT][SLACK] rows
    cdef Plane[8] bits
    cdef int y
    for y in range(8):
        bits[y] = board[y] if y < planes else empty_like(board[0])
    transpose(<Plane*>bits, 8)
    for y in range(8):
        if Plane is Narrow:
            v.v_unzip(bits[y].p, rows[y], rows[y + 8])
        else:
            v.w_unzip(bits[y].p, rows[y], rows[y + 8], rows[y + 16])
    for y in range(height):  # each row covers the excess of the one before
        memcpy(cells + y * width, rows[height - 1 - y if top_first else y], 8 if Plane is Narrow else SLACK)
