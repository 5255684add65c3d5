"""Showing an answer, a run or a decision: in a terminal, as plain text, or as HTML in a notebook."""
