"""The value network: its shape, its weights, and the search that uses them."""
