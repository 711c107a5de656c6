"""Each module here reads one family of palette files into a `Reading`."""
