"""Exact play by dynamic programming. `twofold.solve.tables` is the way in."""
