"""How each game is shown and worded: one presenter for each."""
