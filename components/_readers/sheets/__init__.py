"""Workbooks and CSV files, as tables under the name of their sheet."""
