"""The screens on which a player studies games and positions are built from these parts."""
