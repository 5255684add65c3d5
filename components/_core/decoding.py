"""Turning the bytes that people save into text."""

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A short German text fits dozens of code pages, so those of Windows, the Mac and DOS count double. English with a few
# signs fits these three about equally, and Windows' is by far the most common.
_WESTERN = {"Windows-1252": 2.2, "MacRoman": 2, "cp850": 2}
_OTHERS = ("iso8859-2", "koi8-r", "cp932", "gb18030", "cp949", *(f"cp125{digit}" for digit in "0134567"))


def decode(data: bytes, declared: str | None = None) -> str:
    """Text with `\\n` line ends. Raises ValueError for what is not text."""
    import chardet.registry

    candidates = [*_UNICODE, *_WESTERN, *_OTHERS]
    guesses = chardet.detect_all(data, ignore_threshold=True, include_encodings=candidates, max_bytes=len(data) or 1)
    encoding = max(guesses, key=lambda guess: guess["confidence"] * _WESTERN.get(str(guess["encoding"]), 1))["encoding"]
    stated = chardet.registry.lookup_encoding(declared or "ascii") or "ascii"
    # An editor saves a file as Unicode, and leaves what it declares.
    if not (stated.startswith(("utf", "ascii")) or str(encoding).lower().startswith("utf")):
        encoding = "cp1252" if stated == "iso8859-1" else stated  # as browsers do
    if encoding is None or (encoding.endswith(("-le", "-be")) and data.count(0) < len(data) / 5):
        raise ValueError("it holds binary data, not text; save it as UTF-8")
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start:,} is not {encoding} like the rest; save the file as UTF-8") from None
