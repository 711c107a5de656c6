"""The build picks the vector instructions that the processor has."""

import os
import platform
from pathlib import Path

import pytest

from chromafall.kernels.tetcolor import back_ends

CPU_INFO = Path("/proc/cpuinfo")


def test_the_shipped_build_uses_vectors():
    expected = {"x86_64": "sse2", "amd64": "sse2", "arm64": "neon", "aarch64": "neon"}
    assert expected.get(platform.machine().lower(), "plain") == back_ends()[0].BACK_END


@pytest.mark.skipif(not CPU_INFO.exists(), reason="only Linux lists the processor's instructions")
def test_the_widest_instructions_that_the_processor_has_are_chosen():
    if "CHROMAFALL_BACK_END" in os.environ:
        pytest.skip("the kernels were compiled elsewhere")
    flags = set(CPU_INFO.read_text().split())
    wanted = [name for name, flag in [("avx2", "avx2"), ("avx512", "avx512_vpopcntdq")] if flag in flags]
    assert [back_end.BACK_END for back_end in back_ends()[1:]] == wanted
