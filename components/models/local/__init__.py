"""Running models in this process: finding, converting and loading them, and sharing one thread among them."""
