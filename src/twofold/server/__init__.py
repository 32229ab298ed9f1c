"""The local server behind `twofold web`."""
