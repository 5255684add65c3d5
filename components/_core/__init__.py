"""What every component needs and none owns: the event loop, serialisation, privacy and the like."""
