"""The standings for people and programs: text, JSON, CSV and HTML."""
