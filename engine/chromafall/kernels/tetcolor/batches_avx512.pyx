"""This module resolves batches with AVX-512. Import it only if the processor has that."""
include "batches.pxi"
