"""Key Hunt's pictures and sounds."""
