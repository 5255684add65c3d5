"""How much a test set may hold."""

from ..errors import InputError

MOST_MEGABYTES = 100
MOST_MEGABYTES_UNPACKED = 200  # of a workbook
MOST_ROWS = 100_000
MOST_VALUES = 5_000_000
LONGEST_CELL = 1_000_000  # characters
MOST_DEPTH = 20
MOST_TURNS = 200  # of a conversation. Each turn's record holds all before it


def check_row_count(count: int, name: str) -> None:
    """Readers call this as they go, so that a file past the limit is not read to its end."""
    if count > MOST_ROWS:
        raise InputError(f"{name} has more than {MOST_ROWS:,} rows. Split it.")


def check_value_count(count: int, name: str) -> None:
    if count > MOST_VALUES:
        raise InputError(f"{name} has more than {MOST_VALUES:,} values. Split it.")
