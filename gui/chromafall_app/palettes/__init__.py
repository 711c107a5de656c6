"""Palettes: reading other programs' files, judging colours, and the editor."""
