"""Surfaces, signs and effect sprites."""
