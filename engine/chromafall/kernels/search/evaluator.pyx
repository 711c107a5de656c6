"""This module holds an evaluator's table where the search can read it."""
from libc.stdint cimport int16_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from chromafall.kernels.search.net cimport ONE, ROW


cdef enum:
    ROW_BYTES = 2 * ROW


cdef class Evaluator:
    """An evaluator tells the search what a position is worth."""

    def __cinit__(self, scales, table):
        cdef bytes numbers = bytes(table * ROW_BYTES) if isinstance(table, int) else table
        self.rows = len(numbers) // ROW_BYTES
        self.memory = calloc(self.rows + 1, ROW_BYTES)
        if self.memory == NULL:
            raise MemoryError
        # A row fills one line of the processor's cache.
        self.nets.table = <int16_t*>((<size_t>self.memory + ROW_BYTES - 1) // ROW_BYTES * ROW_BYTES)
        memcpy(self.nets.table, <const char*>numbers, self.rows * ROW_BYTES)
        self.nets.unit, self.nets.cap, self.nets.loss = scales.unit, scales.cap, scales.loss
        self.nets.discount, self.nets.slips = scales.discount * ONE // 1000, scales.slips * ONE // 100

    def __dealloc__(self):
        free(self.memory)

    @property
    def table(self):
        return (<char*>self.nets.table)[:self.rows * ROW_BYTES]
