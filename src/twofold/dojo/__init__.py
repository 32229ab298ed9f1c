"""Lessons in writing a bot."""
