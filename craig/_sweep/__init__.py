"""Trying every combination of some settings, and confirming the best."""
