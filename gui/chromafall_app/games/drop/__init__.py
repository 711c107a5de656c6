"""How Drop is shown."""
