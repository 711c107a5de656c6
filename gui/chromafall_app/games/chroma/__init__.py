"""How Chroma Drop is shown."""
