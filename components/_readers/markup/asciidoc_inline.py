"""The markup within a line of AsciiDoc."""

import re
from html import escape, unescape

from ..blocks import Growth

_BUILT_IN = {
    "empty": "",
    "blank": "",
    "sp": " ",
    "nbsp": " ",
    "zwsp": "",
    "wj": "",
    "apos": "'",
    "quot": '"',
    "deg": "°",
    "plus": "+",
    "vbar": "|",
    "amp": "&",
    "lt": "<",
    "gt": ">",
    "startsb": "[",
    "endsb": "]",
    "caret": "^",
    "asterisk": "*",
    "tilde": "~",
    "backslash": "\\",
    "backtick": "`",
    "two-colons": "::",
    "cpp": "C++",
}
# The shortest text before a closing sign, which is looked for among the next 50 signs.
_TEXT, _PLAIN = (
    rf"\S[^{signs}]{{0,1000}}+(?:[{signs}][^{signs}]{{0,1000}}+){{0,50}}?(?<=\S)" for signs in ("*_#", "+`")
)
_LABEL = r"(?:[^\[\]]|\[[^\[\]]*\]){0,2000}"
_MARKUP = re.compile(
    r"(?<![\w:\\])\\(?P<escaped>[*_`#^~+\[<{]|https?:)"
    rf"|(?P<plus>\+\+\+?)(?P<passed>{_PLAIN})(?P=plus)(?<!C\+\+)|(?<![\w+])\+(?P<literal>(?![+\d]){_PLAIN})\+(?![\w+])"
    rf"|`\+?(?P<code>{_PLAIN})\+?`"
    r"|\b(?P<macro>footnote|image|link|xref|mailto|kbd|btn|menu|pass|icon|anchor|stem|latexmath|asciimath|indexterm2?"
    rf"|https?):(?P<target>[^\s\[\]]{{0,500}})\[(?P<label>{_LABEL})\]"
    r"|(?P<address>\bhttps?://\S+)|<<(?P<reference>[^<>]{1,500})>>|\[\[[\w:.-]+(?:,[^\[\]]*)?\]\]|\(\(\([^()]+\)\)\)"
    rf"|(?:\[(?P<role>[\w.# -]{{1,80}})\])?(?:(?<!\d)(?P<twice>\*\*|__|##)(?P<unconstrained>{_TEXT})(?P=twice)"
    rf"|(?<![\w/\\*.])(?P<once>[*_#])(?P<constrained>(?![./]){_TEXT})(?P=once)(?!\w))"
    r"|\^(?P<sup>[^\s^]{1,80})\^|~(?P<sub>[^\s~/]{1,80})~|(?P<entity>&#?\w{1,20};)|(?P<end> \+(?:\n|$))",
    re.S,
)


class Inline:
    def __init__(self, growth: Growth) -> None:
        self._growth = growth
        self.attributes = dict(_BUILT_IN)
        self.titles: dict[str, str] = {}  # of sections, by their id
        self.notes: list[str] = []
        self._note_numbers: dict[str, int] = {}

    def filled(self, text: str) -> str:
        """With the values of the document's attributes. An unknown one stays as it is written."""
        return re.sub(r"(?<!\\)\{([\w-]+)\}", self._value, text)

    def _value(self, name: re.Match[str]) -> str:
        return self._growth.repeated(self.attributes.get(name[1].lower(), name[0]), "attributes")

    def html(self, text: str) -> str:
        return self._marked(self.filled(text))

    def _marked(self, text: str) -> str:
        parts, end = [], 0
        for found in _MARKUP.finditer(text):
            parts += [escape(text[end : found.start()]), self._part(found)]
            end = found.end()
        return "".join(parts) + escape(text[end:])

    def _part(self, found: re.Match[str]) -> str:
        if found["macro"]:
            return self._macro(found["macro"], found["target"], found["label"])
        if found["reference"]:
            target, _, label = found["reference"].partition(",")
            return self._macro("xref", target, label.strip())
        if inner := found["unconstrained"] or found["constrained"]:
            return f"<s>{self._marked(inner)}</s>" if "line-through" in (found["role"] or "") else self._marked(inner)
        for tag in ("sup", "sub"):
            if found[tag]:
                return f"<{tag}>{self._marked(found[tag])}</{tag}>"
        literal = next(filter(None, found.group("escaped", "passed", "literal", "code", "address")), "")
        return "<br>" if found["end"] else escape(literal or unescape(found["entity"] or ""))

    def _macro(self, name: str, target: str, label: str) -> str:
        if name == "footnote":
            if label or target not in self._note_numbers:
                self.notes.append(self._marked(label))
                self._note_numbers[target] = len(self.notes)
            return '<a href="#footnote-{0}">{0}</a>'.format(self._note_numbers[target])
        if name in ("image", "icon"):
            alt = re.search(r'alt="?([^",]*)|^"([^"]*)"|^([^,=]*)(?:,|$)', label)
            return f'<img alt="{escape(("".join(alt.groups("")) if alt else "") or target * (name == "icon"))}">'
        if name == "menu":
            return escape(" > ".join(filter(None, (target, label))))
        if name in ("link", "xref", "mailto", "http", "https"):
            address = f"{name}:{target}" if name.startswith("http") else self.titles.get(target, target)
            shown = self._marked(re.sub(r",\s*\w+=.*|\^$", "", label).strip('"'))
            if shown and name != "xref":
                return f'<a href="{escape(address)}">{shown}</a>'
            return shown or escape(self._growth.repeated(address, "cross-references"))
        return "" if name in ("anchor", "indexterm") else escape(label)
