"""The end of a run, in any game."""
