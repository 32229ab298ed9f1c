"""The terminal game. `session` knows what each command does; the other modules show it."""
