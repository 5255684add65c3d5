"""Checking a judge against people's labels, and adapting it to them."""
