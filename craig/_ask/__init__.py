"""Getting one row's record: from a graph, from a chatbot or a function, or for a finished answer."""
