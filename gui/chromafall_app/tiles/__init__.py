"""Drawing blocks."""
