"""Positions from the player's own mistakes come back here as exercises of one move."""
