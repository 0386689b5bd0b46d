"""All that a player has achieved, on one screen."""
