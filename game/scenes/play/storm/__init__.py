"""Storm's screens: the map, and the game with its parts."""
