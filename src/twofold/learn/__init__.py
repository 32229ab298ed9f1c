"""Training a value network by temporal-difference learning."""
