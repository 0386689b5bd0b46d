"""Runs laid over each other: those of a ready experiment, or any that were kept."""
