"""Recipes, and the work of following one."""
