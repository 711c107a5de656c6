"""Game review."""
