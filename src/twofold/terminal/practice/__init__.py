"""Practice in the terminal. Only `screens` imports Textual, so plain mode shares the rest."""
