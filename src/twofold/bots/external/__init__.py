"""Users' bots: Python files, programs and functions. A fault costs one game."""
