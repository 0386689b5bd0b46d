"""One neuron: its sum, and what happens without it."""
