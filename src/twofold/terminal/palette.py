"""Colours."""

from textual.theme import Theme

BACKGROUND = "#1c1b22"
SURFACE = "#2b2a33"
EMPTY_CELL = "#34323d"
TEXT = "#ece7df"
MUTED = "#a09cab"
GOLD = "#f2c14e"
ORANGE = "#f5a25d"
GREEN = "#7fd6a0"
RED = "#ff8f80"
DARK_INK, LIGHT_INK = "#241f1a", "#ffffff"

THEME = Theme(
    name="twofold",
    primary=GOLD,
    accent=GOLD,
    warning=GOLD,
    success=GREEN,
    error=RED,
    foreground=TEXT,
    background=BACKGROUND,
    surface=SURFACE,
    panel=EMPTY_CELL,
    variables={"muted": MUTED, "block-cursor-foreground": DARK_INK},
)

# (face, ink) for 2, 4, 8 and so on. Neighbours stay apart on a terminal with 256 colours.
_TILES = (
    ("#eee8df", DARK_INK),
    ("#e8d2a6", DARK_INK),
    ("#f5b26f", DARK_INK),
    ("#f58d4c", DARK_INK),
    ("#f2705f", DARK_INK),
    ("#cf3a30", LIGHT_INK),
    ("#f3e27a", DARK_INK),
    ("#b9dc6b", DARK_INK),
    ("#62c98d", DARK_INK),
    ("#4cc3d0", DARK_INK),
    ("#ffc400", DARK_INK),
    ("#3a6fd8", LIGHT_INK),
    ("#7a52d1", LIGHT_INK),
    ("#b03cb8", LIGHT_INK),
    ("#cc2f76", LIGHT_INK),
    ("#0d7d73", LIGHT_INK),
    ("#8a5a1e", LIGHT_INK),
)
_REPEATING = _TILES[11:]  # Past 131072, the dark faces come round again.


def tile_colours(tile: int) -> tuple[str, str]:
    """The face and the ink."""
    if not tile:
        return EMPTY_CELL, MUTED
    index = tile.bit_length() - 2
    if index < len(_TILES):
        return _TILES[index]
    return _REPEATING[(index - len(_TILES)) % len(_REPEATING)]
