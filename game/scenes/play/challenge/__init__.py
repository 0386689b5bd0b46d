"""The challenge: its screen, and what stands beside the canvas."""
