"""PDF: PDFium gives characters and lines with their places, and these modules give them their order."""
