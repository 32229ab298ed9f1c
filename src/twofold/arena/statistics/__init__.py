"""Totals, intervals, and the test that says which bot is better."""
