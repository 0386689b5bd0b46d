"""Choosing what to train, watching it, its report, and the shelf of models."""
