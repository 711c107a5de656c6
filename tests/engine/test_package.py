"""The package imports lightly, and the examples in its manuals run."""

import re
import subprocess
import sys

import pytest

from helpers import HERE


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/learning.md"])
def test_the_manuals_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (HERE.parent / page).read_text("utf-8"), re.S)
    exec("\n".join(examples), {})
    assert ". ." in capsys.readouterr().out


def test_importing_loads_neither_numpy_nor_qt():
    code = "import sys, chromafall_app.cli; sys.exit(bool({'numpy', 'PySide6'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
