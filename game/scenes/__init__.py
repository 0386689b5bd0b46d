"""One file a screen. Screens never import each other: they say where to go next."""
