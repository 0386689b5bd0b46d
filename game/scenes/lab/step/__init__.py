"""One step: learning, slowed down."""
