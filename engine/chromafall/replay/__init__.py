"""Replay files: written as a game goes, read back, and played through. Unstable; the format is not."""
