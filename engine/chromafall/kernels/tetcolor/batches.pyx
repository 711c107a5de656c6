"""This module resolves batches with the instructions that every processor of its kind has."""
include "batches.pxi"


cdef extern from "bitboard/processor.h":
    bint has_avx2()
    bint has_avx512()


def faster_back_ends():
    return [name for name, runs in (("avx2", has_avx2()), ("avx512", has_avx512())) if runs]
