"""Users' bots. Each runs in a process of its own, where a fault costs only one game."""
