"""Reading a file in a process of its own, with caps on memory and time.

The binary formats cannot be measured before they are parsed, and a damaged one can make a parser loop or crash.
"""

import pickle
import subprocess
import sys

from .blocks import Content, UnreadableError

_MOST_MEGABYTES, _SECONDS, _SECONDS_PER_MEGABYTE = 2_000, 20, 10


def read_capped(data: bytes, suffix: str) -> Content:
    seconds = round(_SECONDS + _SECONDS_PER_MEGABYTE * len(data) / 1e6)
    start = f"import sys; sys.path[:] = {[*map(str, sys.path)]!r}; from {__name__} import _serve; _serve()"
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", start, suffix, str(_MOST_MEGABYTES)],
            input=data,
            capture_output=True,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise UnreadableError(f"it is corrupt, or takes more than {seconds} seconds to read; save it again") from None
    if done.returncode:
        raise UnreadableError(f"it is corrupt, or takes more than {_MOST_MEGABYTES:,} MB to read; save it again")
    found: Content | str = pickle.loads(done.stdout)
    if isinstance(found, str):
        raise UnreadableError(found)
    return found


def _serve() -> None:
    import os

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each of numpy's threads takes a share of the cap
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[2]) * 10**6,) * 2)
    from .formats import BINARY, guarded

    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        pickle.dump(guarded(BINARY[sys.argv[1]], sys.stdin.buffer.read()), answer)
    except UnreadableError as error:
        pickle.dump(str(error), answer)
