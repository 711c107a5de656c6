"""Run the tests, setting the checkout up first if need be: python scripts/test.py [PYTEST ARGS]"""

import os
import sys

import workspace

if __name__ == "__main__":
    workspace.prepare("test", "gym")
    workspace.prepare_window()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # many tests start the program
    arguments = sys.argv[1:]
    if not arguments:
        os.chdir(workspace.ROOT)
        arguments = ["--numprocesses=logical", "--maxprocesses=4"]
    workspace.hand_over("-m", "pytest", "--dist=worksteal", *arguments)
