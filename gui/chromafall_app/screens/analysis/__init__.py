"""Replays and positions are watched, reviewed and tried out on the analysis board."""
