"""Playing a match: who plays, where, and in what order."""
