"""Scoring a search against the sources that a test set names."""
