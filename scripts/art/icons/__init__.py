"""Inventory icons."""
