import sys

from chromafall_app.cli import main

sys.exit(main())
