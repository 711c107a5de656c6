"""These modules film the real window, on a clock that moves one frame at a time."""
