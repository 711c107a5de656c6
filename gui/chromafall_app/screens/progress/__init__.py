"""The Progress screen shows how the player's play has changed, and their records."""
