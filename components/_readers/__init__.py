"""Reading files into headings and blocks of text."""
