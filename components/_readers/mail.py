"""E-mails, and web pages that were saved as one file, which have the same form."""

import email
import email.policy
from collections.abc import Iterable, Iterator
from email.errors import CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect
from email.message import EmailMessage

from .._text.words import squash
from .blocks import LONGEST_HEADING, Block, Content, Growth, UnreadableError, not_attached, paragraphs
from .html.reader import read_html
from .text import decoded, read_page

_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_LOCKED = "it is encrypted, or wrapped in its signature; save it as plain text"
_FIELDS = ("From", "To", "Date")
_MOST_PARTS = 10_000


def _head(fields: dict[str, object]) -> Block:
    return Block("\n".join(f"{name}: {squash(str(text))}" for name, text in fields.items() if text))


def _letter(subject: str, fields: dict[str, object], body: Content, attached: Iterable[str]) -> Content:
    warnings = [*body.warnings, *map(not_attached, attached)]
    return Content([_head(fields), *body.blocks], squash(subject) or None, warnings=warnings)


def _message(data: bytes) -> EmailMessage:
    if data.count(b"\nContent-Type:") > _MOST_PARTS:
        raise UnreadableError(f"it has more than {_MOST_PARTS:,} parts; save its text as a file of its own")
    is_text = data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"))  # as an editor saves it
    message = email.message_from_bytes(
        (decoded(data).encode() if is_text else data).lstrip(), policy=email.policy.default
    )
    if not any(name in message for name in ("From", "Subject", "Content-Type", "Date")):
        raise UnreadableError("it is corrupt or no e-mail, as it has no header; save it again")
    if message.get_content_type() in _ENCRYPTED:
        raise UnreadableError(_LOCKED)
    return message


def _read(part: EmailMessage) -> Content:
    data, charset = part.get_payload(decode=True), part.get_content_charset()
    data = data if isinstance(data, bytes) else b""
    if part.get_content_subtype() == "html":
        return read_page(data, charset)
    return Content(paragraphs(decoded(data, charset)))


def _parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """Of several forms of one text, the last is the richest. What a page only shows is left out."""
    kind = part.get_content_type()
    inner = [child for child in part.get_payload() if isinstance(child, EmailMessage)] if part.is_multipart() else []
    if kind == "multipart/alternative":
        inner = [child for child in inner if child.get_content_type() != "text/calendar"][-1:]
    elif kind in ("multipart/related", "multipart/signed"):
        inner = inner[:1] + [child for child in inner[1:] if child.get_content_type() == "text/html"]
    yield from [part] * (kind == "message/rfc822" and bool(inner))
    yield from (leaf for child in inner for leaf in _parts(child)) if inner else [part]


def _body(message: EmailMessage) -> tuple[Content, list[str]]:
    """The text, also of a message that is forwarded in it, and the names of the attached files."""
    defects = (defect for part in message.walk() for defect in part.defects)
    if any(isinstance(defect, CloseBoundaryNotFoundDefect | StartBoundaryNotFoundDefect) for defect in defects):
        raise UnreadableError("it is corrupt (its end is missing); save it again")
    body, attached = Content([]), []
    for part in _parts(message):
        kind, inner = part.get_content_type(), next(part.iter_parts(), None)
        if kind == "message/rfc822" and inner is not None:
            heading = f"Forwarded: {squash(str(inner['Subject'] or ''))}"[:LONGEST_HEADING]
            body.blocks += [Block(heading, "heading", 2), _head({name: inner[name] for name in _FIELDS})]
        elif kind in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename()):
            own = _read(part)
            body.blocks += own.blocks
            body.warnings += own.warnings
            body.title = body.title or own.title
        elif part.is_attachment() or not kind.startswith("image/"):
            attached.append(part.get_filename() or kind)
    return body, attached


def read_eml(data: bytes) -> Content:
    message = _message(data)
    fields: dict[str, object] = {name: message[name] for name in _FIELDS}
    return _letter(str(message["Subject"] or ""), fields, *_body(message))


def read_mht(data: bytes) -> Content:
    return _body(_message(data))[0]


def read_msg(data: bytes) -> Content:
    from oxmsg import Message

    message = Message.load(data)
    if message.message_class.upper() == "IPM.NOTE.SMIME":
        raise UnreadableError(_LOCKED)
    html = message.html_body
    body = (
        read_html(html, Growth(len(data))) if html else Content(paragraphs((message.body or "").replace("\r\n", "\n")))
    )
    body.warnings += ["its text is not read; save it as .eml"] * (not body.blocks)
    names = ", ".join(person.name or person.email_address for person in message.recipients)
    fields: dict[str, object] = {"From": message.sender, "To": names, "Date": message.sent_date}
    files = (file.file_name or "item" for file in message.attachments)
    return _letter(message.subject, fields, body, (name for name in files if f"cid:{name}" not in (html or "")))
