"""What is particular to digits: data, normalising, augmenting, synthesis, the recipes."""
