# This module declares the vector operations of vectors.h and wide.h, which explain their names.
from libc.stdint cimport uint8_t, uint16_t, uint32_t


cdef extern from "bitboard/vectors.h" nogil:
    const char* BACK_END

    # A vec is one 128-bit vector.
    ctypedef struct vec:
        pass

    vec v_load16(const uint16_t* p)
    vec v_load32(const uint32_t* p)
    void v_store16(uint16_t* p, vec a)
    void v_store32(uint32_t* p, vec a)
    vec v_zero()
    vec v_bytes(uint8_t byte)
    vec v_zip(const uint8_t* a, const uint8_t* b)
    void v_unzip(vec both, uint8_t* a, uint8_t* b)
    vec v_and(vec a, vec b)
    vec v_or(vec a, vec b)
    vec v_xor(vec a, vec b)
    vec v_without(vec a, vec b)
    bint v_any(vec a)
    vec v_add16(vec a, vec b)
    vec v_add32(vec a, vec b)
    vec v_sub16(vec a, vec b)
    vec v_sub32(vec a, vec b)
    vec v_up16(vec a, int n)
    vec v_up32(vec a, int n)
    vec v_down16(vec a, int n)
    vec v_down32(vec a, int n)
    vec v_next16(vec a)
    vec v_next32(vec a)
    vec v_prev16(vec a)
    vec v_prev32(vec a)
    vec v_nonzero16(vec a)
    vec v_nonzero32(vec a)
    vec v_or_lanes16(vec a)
    vec v_or_lanes32(vec a)
    vec v_popcount(vec a)
    int v_sum_bytes(vec a)


cdef extern from "bitboard/wide.h" nogil:
    # A wide is twelve or more lanes of 32 bits.
    ctypedef struct wide:
        pass

    wide w_load(const uint32_t* p)
    void w_store(uint32_t* p, wide a)
    wide w_bytes(uint8_t byte)
    wide w_zip(const uint8_t* a, const uint8_t* b, const uint8_t* c)
    void w_unzip(wide all, uint8_t* a, uint8_t* b, uint8_t* c)
    wide w_and(wide a, wide b)
    wide w_or(wide a, wide b)
    wide w_xor(wide a, wide b)
    wide w_without(wide a, wide b)
    wide w_add(wide a, wide b)
    wide w_sub(wide a, wide b)
    wide w_up(wide a, int n)
    wide w_down(wide a, int n)
    wide w_next(wide a)
    wide w_prev(wide a)
    wide w_nonzero(wide a)
    wide w_or_lanes(wide a)
    bint w_any(wide a)
    int w_count(wide a)
