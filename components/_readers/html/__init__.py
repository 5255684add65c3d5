"""HTML, which is also the form that the other formats with markup pass through."""
