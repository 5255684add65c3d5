"""The index: chunking what was read, keeping a collection current, and searching it."""
