"""Synthesises every texture, icon and sound of the game from fixed seeds."""
