"""Free draw, and teaching the network your handwriting."""
