"""Word documents, by way of mammoth's HTML."""
