"""The screens of the games, and of their results and records."""
