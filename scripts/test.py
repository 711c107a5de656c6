"""Run the tests, setting the checkout up first if need be: python scripts/test.py [PYTEST ARGS]"""

import os
import sys

import workspace

if __name__ == "__main__":
    workspace.prepare("test")
    workspace.prepare_window()
    if len(sys.argv) == 1:
        os.chdir(workspace.ROOT)
    workspace.hand_over("-m", "pytest", *sys.argv[1:])
