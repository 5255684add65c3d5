"""Drafting a test set from the index."""
