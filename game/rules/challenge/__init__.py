"""The challenge: one prompt after another, against a clock."""
