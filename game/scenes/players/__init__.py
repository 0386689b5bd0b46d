"""The people who share the computer."""
