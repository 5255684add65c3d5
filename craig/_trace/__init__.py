"""Sending one trace for each query to Langfuse."""
