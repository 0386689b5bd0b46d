"""From strokes or pixels to the standard 28x28 image."""
