"""The data and the script that make the built-in judge's heads. The product imports nothing from here."""
