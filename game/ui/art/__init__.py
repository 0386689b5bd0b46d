"""The sprites, as text grids. `game.ui.cells` says what the letters mean."""
