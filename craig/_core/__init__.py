"""What every job needs and none owns: errors, safe writing, and the link between rows and records."""
