"""These modules describe and generate each game's puzzles for scripts/make_puzzles.py."""
