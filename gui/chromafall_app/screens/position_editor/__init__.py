"""The position editor paints a board and sets its pieces."""
