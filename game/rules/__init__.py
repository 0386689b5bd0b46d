"""The rules of play: no pygame, no files, no wall clock, no global random numbers."""
