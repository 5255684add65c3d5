"""Reading a file of any supported kind into blocks. A reader's libraries are imported when it is first needed."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from .._core.decoding import decode
from .._text.words import squash
from .blocks import LONGEST_HEADING, Block, Content, Growth, TooDeepError, UnreadableError, paragraphs

_MOST_WARNINGS = 20
_GARBLED = re.compile("Ã[¤¶¼„–œŸ]|â€[™œž“”]|√[§∂º]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\xad\u200b\u2060\ufeff]")
_SIGNS = re.compile(r"([^\w\s]{100})")  # normalising a row of accents takes the square of its length


def _decoded(data: bytes, *declared: str) -> str:
    try:
        return decode(data, *declared)
    except ValueError as error:
        raise UnreadableError(str(error)) from None


def _source(data: bytes) -> str:
    """Text pasted from a page has no-break spaces where the markup needs blanks."""
    return _decoded(data).replace("\xa0", " ")


def _text(data: bytes) -> Content:
    return Content(paragraphs(_decoded(data).replace("\f", "\n\n")))


def _markdown(data: bytes, *, mdx: bool = False) -> Content:
    from .markup.markdown import read_markdown

    return read_markdown(_source(data), mdx=mdx)


def _rst(data: bytes) -> Content:
    from .markup.rst import read_rst

    return read_rst(_source(data))


def _asciidoc(data: bytes) -> Content:
    from .markup.asciidoc import read_asciidoc

    return read_asciidoc(_source(data))


def _html(data: bytes) -> Content:
    from .html.reader import read_html

    declared = re.findall(r"charset=[\"']?(iso-8859-(?:[2-9]|1[3-6])|windows-125\d)\b", str(data[:2048]), re.I)
    return read_html(_decoded(data, *declared), Growth(len(data)))


def _pdf(data: bytes) -> Content:
    from .pdf.reader import read_pdf

    return read_pdf(data)


def _word(data: bytes) -> Content:
    from .word.reader import read_word

    return read_word(data)


READERS: dict[str, Callable[[bytes], Content]] = {
    ".md": _markdown,
    ".markdown": _markdown,
    ".mdx": lambda data: _markdown(data, mdx=True),
    ".html": _html,
    ".htm": _html,
    ".pdf": _pdf,
    ".docx": _word,
    ".txt": _text,
    ".text": _text,
    ".rst": _rst,
    ".adoc": _asciidoc,
    ".asciidoc": _asciidoc,
}


def _visible(text: str) -> str:
    """Without the characters that look like nothing or like another, and so would hide a word from a search."""
    text = _INVISIBLE.sub("", text).replace("\xa0", " ").replace("\u2011", "-")
    return text if text.isascii() else "".join(unicodedata.normalize("NFC", part) for part in _SIGNS.split(text))


def _tidy_block(block: Block) -> Block:
    if block.kind == "heading" and len(block.text) > LONGEST_HEADING:
        return Block(_visible(block.text), page=block.page)
    return replace(block, text=_visible(block.text))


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
    return Content(kept, title, content.meta, warnings)


def read(data: bytes, suffix: str) -> Content:
    """The file's blocks. Raises `UnreadableError`, and nothing else, for a file that cannot be read."""
    try:
        return tidy(READERS[suffix.lower()](data))
    except UnreadableError:
        raise
    except RecursionError as error:
        raise TooDeepError from error
    except Exception as error:  # the parsers raise all kinds on damaged files
        raise UnreadableError(f"it is corrupt ({error}); export it again") from error
