"""The monkey behind scripts/monkey.py."""
