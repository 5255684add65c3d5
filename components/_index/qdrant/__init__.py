"""A collection on a Qdrant server, or in a folder that a user's own pipeline wrote with Qdrant's client."""
