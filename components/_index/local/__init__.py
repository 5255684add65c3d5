"""The index on this machine: one SQLite file for each collection, searched with NumPy.

A file that has been published never changes. An update writes a copy and renames it, so readers need no lock, and see
all of an update or none of it.
"""
