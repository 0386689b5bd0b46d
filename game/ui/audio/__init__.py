"""Sounds and music, all synthesised. Without a sound device, they are silent."""
