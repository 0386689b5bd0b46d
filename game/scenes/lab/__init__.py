"""The Lab: rooms in which the real network is taken apart."""
