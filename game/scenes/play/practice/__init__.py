"""Practice's screens: the ladder, a lesson of either kind, and the grid of facts."""
