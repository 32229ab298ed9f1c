"""The rules of 2048. Every filter imports this, so it avoids even slow standard modules."""
