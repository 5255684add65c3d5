"""Real manuals from Debian's documentation packages, each as a PDF beside the HTML of the same text."""
