"""Sound effects, entity calls and music."""
