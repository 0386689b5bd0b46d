"""The ways to play Storm."""
