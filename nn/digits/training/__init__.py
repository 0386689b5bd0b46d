"""Recipes, and the work of following one. Start at `run`, which is the whole line of it."""
