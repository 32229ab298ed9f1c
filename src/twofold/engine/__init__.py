"""Compiled boards, search and the value network."""
