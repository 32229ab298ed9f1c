"""The value network: its shape, its weights, and the evaluator that reads them."""
