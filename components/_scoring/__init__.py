"""Scoring one answer: ragas' four metrics, further metrics and the special cases."""
