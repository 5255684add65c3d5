from email.message import EmailMessage

import pytest

from haystack_integrations.components.craig._readers.blocks import UnreadableError
from tests.support.documents import body, content, texts
from tests.support.office import saved

HEAD = "Tür 4\n\nFrom: Lager <lager@example.org>\nTo: Einkauf"


def letter(charset="utf-8"):
    message = EmailMessage()
    message["Subject"], message["From"], message["To"] = "Tür 4", "Lager <lager@example.org>", "Einkauf"
    message.set_content("Größe: 2 m", charset=charset)
    return message


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1", "iso-8859-2"])
def test_a_letter_has_its_subject_and_sender(charset):
    assert texts(bytes(letter(charset)), ".eml") == [f"{HEAD}\n\nGröße: 2 m"]


def test_the_richest_form_is_read_once_with_a_forwarded_letter_and_attached_files_are_named():
    message, forwarded = letter(), EmailMessage()
    message.add_alternative("<p>Größe: 2 m<sup>2</sup>", subtype="html")
    forwarded["Subject"], forwarded["From"] = "Door", "Porter"
    forwarded.set_content("It sticks.")
    message.add_attachment(forwarded)
    message.add_attachment(b"%PDF", "application", "pdf", filename="Maße.pdf")
    assert texts(bytes(message), ".eml") == [
        f"{HEAD}\n\nGröße: 2 m²",
        "Tür 4 > Forwarded: Door\n\nFrom: Porter\n\nIt sticks.",
    ]
    assert content(bytes(message), ".eml").warnings == [
        "the attached Maße.pdf is not read; save it as a file of its own"
    ]


def test_outlooks_file_reads_like_any_letter():
    assert texts(saved("mail.msg"), ".msg") == [HEAD.replace("Lager", '"Lager"') + "\n\nGröße: 2 m²"]
    assert content(saved("mail.msg"), ".msg").warnings == [
        "the attached Maße.pdf is not read; save it as a file of its own"
    ]


def test_a_page_in_one_file_is_read_without_its_pictures_and_styles():
    page = EmailMessage()
    page.set_content("<h1>Hours</h1>Open – daily", subtype="html", charset="cp1252", cte="quoted-printable")
    page.add_related("p {}", subtype="css")
    page.add_related(b"GIF", "image", "gif")
    assert (body(bytes(page), ".mht"), content(bytes(page), ".mht").warnings) == ("Open – daily", [])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\x00\x01 rubbish", "no e-mail"),
        (b"Content-Type: application/pkcs7-mime\n\nMIAG", "encrypted"),
        (b"Content-Type: multipart/mixed; boundary=b\n\n--b\n\nThe limit is 4", "its end is missing"),
        (
            b"Content-Type: multipart/mixed; boundary=b\n" + b"\n--b\nContent-Type: text/plain\n" * 10_001,
            "10,000 parts",
        ),
    ],
    ids=["rubbish", "encrypted", "cut", "parts"],
)
def test_a_letter_that_cannot_be_read_says_why(data, reason):
    with pytest.raises(UnreadableError, match=reason):
        content(data, ".eml")
