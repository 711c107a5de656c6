"""This module resolves batches with AVX2. Import it only if the processor has that."""
include "batches.pxi"
