"""Sentences, statements, values and citation marks in English and German. Nothing here loads a model."""
