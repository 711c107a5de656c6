"""Chromafall's window and command line."""
