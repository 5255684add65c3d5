"""OpenDocument texts, presentations and spreadsheets, through anydoc."""
