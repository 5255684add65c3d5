"""Turning the bytes that people save into text."""

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A short German text fits dozens of code pages, so only those of Windows, the Mac and DOS are candidates.
_WESTERN = ("cp1252", "mac-roman", "cp850")
# English with a few signs fits these three about equally, and Windows' is by far the most common.
_WEIGHTS = {"Windows-1252": 1.1}


def decode(data: bytes, *declared: str) -> str:
    """Text with `\\n` line ends. Raises ValueError for what is not text."""
    import chardet

    candidates = [*_UNICODE, *_WESTERN, *declared]
    guesses = chardet.detect_all(data, ignore_threshold=True, include_encodings=candidates, max_bytes=len(data) or 1)
    encoding = max(guesses, key=lambda guess: guess["confidence"] * _WEIGHTS.get(str(guess["encoding"]), 1))["encoding"]
    if encoding is None or (encoding.endswith(("-le", "-be")) and data.count(0) < len(data) / 5):
        raise ValueError("it holds binary data, not text; save it as UTF-8")
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start:,} is not {encoding} like the rest; save the file as UTF-8") from None
