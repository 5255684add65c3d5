"""Reading a file of any supported kind into blocks. A reader's libraries are imported when it is first needed."""

import importlib
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable
from dataclasses import replace

from .._text.words import squash
from .blocks import LONGEST_HEADING, Block, Content, EncryptedError, TooDeepError, UnreadableError, paragraphs
from .capped import read_capped
from .text import decoded, read_page

_MOST_WARNINGS = 20
_GARBLED = re.compile("Ã[¤¶¼„–œŸ]|â€[™œž“”]|√[§∂º]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\xad\u200b\u2060\ufeff]")
_SIGNS = re.compile(r"([^\w\s]{100})")  # normalising a row of accents takes the square of its length


Reader = Callable[[bytes], Content]
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"  # how the formats before 2007 begin, and newer files with a password


def _reader(module: str, name: str) -> Callable[..., Content]:
    def read(*given: object, **settings: object) -> Content:
        found: Content = getattr(importlib.import_module(f"..{module}", __name__), name)(*given, **settings)
        return found

    return read


def _markup(module: str, **settings: bool) -> Reader:
    """Text pasted from a page has no-break spaces where the markup needs blanks."""
    return lambda data: _reader(f"markup.{module}", f"read_{module}")(decoded(data).replace("\xa0", " "), **settings)


def _text(data: bytes) -> Content:
    return Content(paragraphs(decoded(data).replace("\f", "\n\n")))


def _delimited(data: bytes) -> Content:
    is_workbook = data.startswith(b"PK\x03\x04")
    return _packed(data) if is_workbook else _reader("sheets.delimited", "read_delimited")(decoded(data))


def _packed(data: bytes) -> Content:
    folders = {name.partition("/")[0] for name in zipfile.ZipFile(io.BytesIO(data)).namelist()}
    return next((reader for folder, reader in _PACKED.items() if folder in folders), _PACKED["word"])(data)


def _office(old: str) -> Reader:
    """A file's first bytes tell its form. Wikis and other programs export web pages and CSV as .doc and .xls."""

    def read(data: bytes) -> Content:
        if data.startswith(b"PK"):
            return _packed(data)
        if data.startswith(_OLD_OR_ENCRYPTED):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise EncryptedError
            return read_capped(data, old)
        start = data[:2048].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
        if start.startswith((b"{\\rtf", b"<?xml")) and b"<html" not in start:
            raise UnreadableError(f"it is RTF or XML, despite its name; save it as {old}x")
        if re.match(rb"(?:[\w-]+:.*\n)*?mime-version:", start):
            return READERS[".mht"](data)
        if start.startswith(b"<"):
            return read_page(data)
        if old == ".xls" and (start.startswith(b"\xff\xfe") or (re.search(rb"[\t;]", start) and min(start) > 8)):
            return _delimited(data)
        raise UnreadableError(f"it is {'corrupt' if data else 'empty'}; export it again")

    return read


_PACKED: dict[str, Reader] = {
    "word": _reader("word.reader", "read_word"),
    "ppt": _reader("slides.powerpoint", "read_pptx"),
    "xl": _reader("sheets.excel", "read_xlsx"),
    "content.xml": _reader("opendocument.reader", "read_opendocument"),
}
BINARY: dict[str, Reader] = {
    ".doc": _reader("old_office", "read_doc"),
    ".ppt": _reader("old_office", "read_ppt"),
    ".xls": _reader("sheets.excel", "read_xls"),
    ".msg": _reader("mail", "read_msg"),
}
_BY_ENDINGS: dict[str, Reader] = {
    ".md .markdown": _markup("markdown"),
    ".mdx": _markup("markdown", mdx=True),
    ".rst": _markup("rst"),
    ".adoc .asciidoc": _markup("asciidoc"),
    ".txt .text": _text,
    ".html .htm .xhtml": read_page,
    ".mht .mhtml": _reader("mail", "read_mht"),
    ".eml": _reader("mail", "read_eml"),
    ".msg": lambda data: read_capped(data, ".msg"),
    ".pdf": _reader("pdf.reader", "read_pdf"),
    ".docx .docm .doc .odt": _office(".doc"),
    ".pptx .pptm .ppsx .ppt .pps .odp": _office(".ppt"),
    ".xlsx .xlsm .xls .ods": _office(".xls"),
    ".csv .tsv": _delimited,
}
READERS = {suffix: reader for endings, reader in _BY_ENDINGS.items() for suffix in endings.split()}


def _visible(text: str) -> str:
    """Without the characters that look like nothing or like another, and so would hide a word from a search."""
    text = _INVISIBLE.sub("", text).replace("\xa0", " ").replace("\u2011", "-")
    return text if text.isascii() else "".join(unicodedata.normalize("NFC", part) for part in _SIGNS.split(text))


def _tidy_block(block: Block) -> Block:
    if block.kind == "heading" and len(block.text) > LONGEST_HEADING:
        return Block(_visible(block.text), page=block.page)
    return replace(block, text=_visible(block.text), caption=_visible(block.caption))


def tidy(content: Content) -> Content:
    """Each chunk repeats its title and headings, so overlong ones become text."""
    blocks, title = list(map(_tidy_block, content.blocks)), content.title and _visible(content.title)
    if title and len(title) > LONGEST_HEADING:
        blocks, title = [Block(title), *blocks], None
    warnings = list(dict.fromkeys(content.warnings))
    if garbled := next(filter(None, (_GARBLED.search(block.text) for block in blocks)), None):
        place = squash(garbled.string[max(0, garbled.start() - 15) : garbled.end() + 15])
        warnings.append(f"at “{place}”: letters are garbled, as by mixed encodings; save all of it as UTF-8")
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"there are {len(warnings) - _MOST_WARNINGS:,} more such places"]
    kept = [block for block in blocks if block.text.strip() or block.kind == "heading"]
    return replace(content, blocks=kept, title=title, warnings=warnings)


def guarded(reader: Reader, data: bytes) -> Content:
    try:
        return reader(data)
    except UnreadableError:
        raise
    except RecursionError as error:
        raise TooDeepError from error
    except zipfile.BadZipFile as error:
        raise UnreadableError("it is corrupt or cut short; export it again") from error
    except MemoryError as error:
        raise UnreadableError("it takes too much memory to read; split it") from error
    except BaseException as error:  # the parsers raise all kinds on damaged files, and those in Rust no `Exception`
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        if re.search("encrypted|password", str(error)):
            raise EncryptedError from error
        raise UnreadableError(f"it is corrupt ({error}); export it again") from error


def read(data: bytes, suffix: str) -> Content:
    """The file's blocks. Raises `UnreadableError`, and nothing else, for a file that cannot be read."""
    return tidy(guarded(READERS[suffix.lower()], data))
