"""Serving a graph as an OpenAI-compatible API."""
