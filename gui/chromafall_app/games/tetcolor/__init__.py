"""How Tetcolor and Duo are shown."""
