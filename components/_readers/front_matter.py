"""The fields between `---` or `+++` at the top of a page."""

import re
import tomllib
from typing import Any

import yaml

from ..rights import FIELDS, group_names

_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+)[ \t]*\n(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_OPENING = re.compile(r"\s*+(?:---|\+\+\+)[^\n]*+\n((?:[^\n]*+\n?){0,50}+)")  # of a block that is not closed
_RIGHTS = re.compile(rf"""^([ \t]*+)["']?(?:{"|".join(FIELDS)})["']?[ \t]*+[:=]""", re.I | re.M)
_MOST_GROUPS = 1000
MARKDOWN = (".md", ".markdown", ".mdx")
TEXTS = (*MARKDOWN, ".rst", ".adoc", ".asciidoc", ".txt", ".text", ".html", ".htm", ".xhtml", ".csv", ".tsv")


def front_matter(text: str) -> tuple[dict[Any, Any], str]:
    """The fields, and the text with empty lines in their place."""
    if not (match := _FRONT_MATTER.match(text)):
        return {}, text
    try:
        fields = yaml.safe_load(match[2]) if match[1] == "---" else tomllib.loads(match[2])
    except (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError):  # the last two for `!!bool x`
        return {}, text
    return (fields, "\n" * match[0].count("\n") + text[match.end() :]) if isinstance(fields, dict) else ({}, text)


def readers_of(text: str) -> list[list[str]]:
    """The groups of each field that says who may read the page. Raises `ValueError` where that cannot be told."""
    fields, head = front_matter(text)[0], _FRONT_MATTER.match(text) or _OPENING.match(text)
    named = [value for name, value in fields.items() if str(name).lower() in FIELDS]
    indents = _RIGHTS.findall(head[head.lastindex or 0]) if head else []
    if (indents and not named) or indents.count("") > len(named):
        raise ValueError("write groups: [hr, finance] once and unindented, in valid YAML between two lines of ---")
    found = [group_names([] if value is None else value) for value in named]
    if not all(0 < len(groups) <= _MOST_GROUPS for groups in found):
        raise ValueError(f"name from 1 to {_MOST_GROUPS:,} groups, or remove the field")
    return found
