"""Practice: learning to write the digits, and arithmetic that adapts to the child."""
