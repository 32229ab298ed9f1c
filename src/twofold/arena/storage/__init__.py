"""Writing a match's games to files, and reading them again."""
