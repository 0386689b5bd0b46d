"""What the game reads, stores and runs in the background. No pygame."""
