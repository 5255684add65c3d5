"""Markdown, MDX, reStructuredText and AsciiDoc, each by way of HTML."""
