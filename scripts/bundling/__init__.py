"""The parts of scripts/bundle.py."""
