"""Components that keep a copy of a wiki's or a site's pages on this machine, for the indexer to read."""
