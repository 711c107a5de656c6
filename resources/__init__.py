"""Data that ships with the game."""
