"""This module resolves batches with AVX2. Import it only if the processor has that."""

from chromafall.kernels.tetcolor.batches import BACK_END as BACK_END
from chromafall.kernels.tetcolor.batches import PackedBoards as PackedBoards
from chromafall.kernels.tetcolor.batches import resolve_many as resolve_many
