"""Turning the bytes that people save into text."""

import chardet

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A short German text fits dozens of code pages, so only those of Windows, Unix, the Mac and DOS are candidates.
_WESTERN = ("cp1252", "iso-8859-1", "mac-roman", "cp850")


def decode(data: bytes, *declared: str) -> str:
    """Text with `\\n` line ends. Raises ValueError for what is not text."""
    candidates = [*_UNICODE, *(declared or _WESTERN)]
    encoding = chardet.detect(data, include_encodings=candidates, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise ValueError("it holds binary data, not text; save it as UTF-8")
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start:,} is not {encoding} like the rest; save the file as UTF-8") from None
