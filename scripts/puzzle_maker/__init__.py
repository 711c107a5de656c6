"""The parts of scripts/make_puzzles.py."""
