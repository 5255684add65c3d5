"""`python -m craig`."""

import sys

from ._cli.main import program

sys.exit(program())
