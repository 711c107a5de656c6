# This module declares an evaluator: a table, and the scales that it was trained with.
from libc.stdint cimport int16_t


# These are the members of an Evaluator that the search reads. core/evaluator.py explains them.
cdef struct Nets:
    int16_t* table
    int unit
    int discount
    int cap
    int loss
    int slips


# An evaluator tells the search what a position is worth.
cdef class Evaluator:
    cdef Nets nets
    cdef void* memory
    cdef readonly int rows
