"""Which version of the code made a score or a chunk. Runs and indexes record it, and are compared by it.

Nobody edits `versions.json`. `make golden` raises a number there whenever the results on the golden samples have moved.
"""

import json
from pathlib import Path

FILE = Path(__file__).with_suffix(".json")
VERSIONS: dict[str, int] = json.loads(FILE.read_bytes())
