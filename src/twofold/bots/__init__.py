"""A bot is a function from a board to a direction."""
