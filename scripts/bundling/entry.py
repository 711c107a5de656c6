"""Where both of the bundle's programs start."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the index's workers are this program again
    if sys.platform == "linux" and "LD_LIBRARY_PATH" in os.environ:
        # The loader has read it by now, and a file manager that we start must not get our libraries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

    from chromafall_app import cli, windowed

    sys.exit(windowed.main() if Path(sys.executable).stem.endswith("-window") else cli.main())
