"""Digit Dash: the game and its commands."""
