"""Listing and charting many runs over time."""
