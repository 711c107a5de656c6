"""Run Chromafall from this checkout, setting it up first if need be: python scripts/run.py [ARGS]"""

import sys

import workspace

if __name__ == "__main__":
    workspace.prepare()
    if sys.argv[1:2] in ([], ["play"], ["open"], ["card"]):
        workspace.prepare_window()
    workspace.hand_over("-P", "-m", "chromafall_app", *sys.argv[1:])
