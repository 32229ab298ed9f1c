"""Many games on the same seeds, and what they say about the bots."""
