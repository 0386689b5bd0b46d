"""Your own symbols: name them, draw them, train on them, and play with them."""
