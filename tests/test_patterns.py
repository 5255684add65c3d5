"""Every regular expression in the source takes time in step with its text. A new one is found by itself.

Each is pumped with seeded texts made of its own literals and classes: a beginning, a short motif many times over, and
an end that fails. Timing short texts only picks the suspects. What fails a test is a text 500 times as long, on
which a linear pattern needs a tenth of its allowance, and a quadratic one fifty times that allowance.
"""

import ast
import collections
import importlib
import random
import re
from pathlib import Path
from re import _compiler, _parser

import pytest

from tests.components.text.timing import TooSlowError, seconds

ROOT = Path(__file__).parents[1]
PLACE_OF_FLAGS = {"compile": 1, "split": 3, "sub": 4, "subn": 4} | dict.fromkeys(
    ("match", "fullmatch", "search", "findall", "finditer"), 2
)
METHODS = PLACE_OF_FLAGS.keys() - {"compile"}
USUAL = "aA1 .\n\t_-,ä"
SOURCES = {
    str(file.relative_to(ROOT)): file.read_text(encoding="utf-8")
    for folder in ("components", "craig")
    for file in sorted((ROOT / folder).rglob("*.py"))
}


def module_of(file):
    name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return importlib.import_module(re.sub("^components", "haystack_integrations.components.craig", name))


def values(node, file, function):
    """What an expression may be. A part that only a call can tell, such as an escaped word, stands as a letter."""
    if isinstance(node, ast.Constant):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return values(node.body, file, function) + values(node.orelse, file, function)
    try:
        return [eval(ast.unparse(node), vars(module_of(file)).copy())]
    except NameError:
        pass
    if isinstance(node, ast.JoinedStr | ast.BinOp):
        parts = node.values if isinstance(node, ast.JoinedStr) else (node.left, node.right)
        return ["".join(str(values(part, file, function)[0]) for part in parts)]
    if isinstance(node, ast.FormattedValue):
        return values(node.value, file, function)
    for statement in ast.walk(function) if function and isinstance(node, ast.Name) else ():
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == node.id:
            return values(statement.value, file, None)
    return ["x"]


def methods_of(name, file):
    """How a compiled pattern is used. One that is handed on is taken to be used as its module uses any unnamed one."""
    found = set()
    for other, source in SOURCES.items():
        if other == file or (name[0] != "_" and re.search(rf"import (?:.*|\([^)]*)\b{name}\b|\.{name}\b", source)):
            found |= set(re.findall(rf"\b{name}\.(\w+)\(", source)) & METHODS
    unnamed = set(re.findall(r"(?:\b(?!re\.)[a-z_]+|[)\]])\.(match|fullmatch|search|sub|finditer)\(", SOURCES[file]))
    return found or unnamed or {"search"}


def patterns_in(file):
    """Each pattern with its line and the methods that are called on it."""
    tree = ast.parse(SOURCES[file])
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    for call in ast.walk(tree):
        owner, _, method = ast.unparse(call.func).partition(".") if isinstance(call, ast.Call) else ("", "", "")
        if owner != "re" or method not in PLACE_OF_FLAGS:
            continue
        above = [call]
        while above[-1] in parents:
            above.append(parents[above[-1]])
        function = next((node for node in above if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)), None)
        flags = [*call.args[PLACE_OF_FLAGS[method] :], *(word.value for word in call.keywords if word.arg == "flags")]
        flags = eval(ast.unparse(flags[0]), {"re": re}) if flags else 0
        found, methods = [re.compile(text, flags) for text in values(call.args[0], file, function)], {method}
        if method == "compile":
            assigned = next((node for node in above if isinstance(node, ast.Assign | ast.AnnAssign)), None)
            target = assigned and (assigned.targets[0] if isinstance(assigned, ast.Assign) else assigned.target)
            if isinstance(target, ast.Tuple) and isinstance(assigned.value, ast.Tuple):
                target = target.elts[next(at for at, part in enumerate(assigned.value.elts) if part in above)]
            methods = methods_of(target.id, file) if isinstance(target, ast.Name) else {"search"}
            if function and not function.args.args and "Pattern" in ast.unparse(function.returns):
                found = compiled_in(getattr(module_of(file), function.name)())
            elif not function and any(isinstance(node, ast.ListComp | ast.DictComp) for node in above):
                found = compiled_in(getattr(module_of(file), target.id))
        for pattern in found:
            yield call.lineno, pattern, {name if name.endswith("match") else "search" for name in methods}


def compiled_in(value):
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return [pattern for item in value for pattern in compiled_in(item)]
    return [value] if isinstance(value, re.Pattern) else []


class Pump:
    """Makes texts that get far into a pattern."""

    def __init__(self, pattern):
        self.source = pattern.pattern if isinstance(pattern.pattern, str) else pattern.pattern.decode()
        self.tree = _parser.parse(self.source, pattern.flags)
        self.random = random.Random(self.source)
        self.letters = sorted(set(USUAL) | {sign for sign in self.source if not (sign.isascii() and sign.isalpha())})
        self.classes = {}

    def member(self, node, favourite):
        """The favourite wherever it fits, as classes that overlap are what makes a pattern slow."""
        if (key := repr(node)) not in self.classes:
            fits = _compiler.compile(_parser.SubPattern(self.tree.state, [node])).match
            own = [chr(min(at) if kind is _parser.RANGE else at) for kind, at in self.listed(node)]
            self.classes[key] = [letter for letter in (*self.letters, *own) if fits(letter)] or [""]
        return favourite if favourite in self.classes[key] else self.random.choice(self.classes[key])

    def listed(self, node):
        return (
            [item for item in node[1] if item[0] in (_parser.LITERAL, _parser.RANGE)] if node[0] is _parser.IN else []
        )

    def path(self, nodes, favourite):
        """One way through the pattern, in pieces. Each comes with whether it is a literal."""
        for node in nodes:
            kind, held = node[0].name, node[1]
            if kind == "LITERAL":
                yield chr(held), True
            elif kind in ("IN", "ANY", "NOT_LITERAL"):
                yield self.member(node, favourite), False
            elif kind == "BRANCH":
                yield from self.path(self.random.choice(held[1]), favourite)
            elif kind.endswith("REPEAT"):
                for _ in range(max(held[0], held[1] > 1 or self.random.random() < 0.5)):
                    yield "", False
                    yield from self.path(held[2], favourite)
                    yield "", False
            elif kind == "SUBPATTERN" or (kind == "ASSERT" and (held[0] < 0 or self.random.random() < 0.5)):
                yield from self.path(held[-1], favourite)
            elif kind == "ATOMIC_GROUP":
                yield from self.path(held, favourite)

    def pieces(self):
        found, in_word = [], False
        for piece, is_literal in self.path(self.tree, self.random.choice(self.random.choice((USUAL, self.letters)))):
            if in_word and is_literal:
                found[-1] += piece
            elif piece:
                found.append(piece)
            in_word = is_literal
        return found

    def shapes(self):
        """Beginnings, motifs and ends."""
        found = {("", letter, "\0\n\0") for letter in self.letters}
        for _ in range(24 + self.source.count("|") // 4):
            pieces = self.pieces()
            for end in range(1, len(pieces) + 1):
                for start in {0, end - 1, self.random.randrange(end)}:
                    tail = self.random.choice(("\0\n\0", "\0\n\0", self.random.choice(self.letters) + "\0"))
                    found.add(("".join(pieces[:start]), "".join(pieces[start:end])[:40], tail))
        return self.random.sample(sorted(found), min(len(found), 250))


def slow_shape(pattern, method, most=1e-5):
    """A text on which the time grows faster than the length, if one is found. `most` caps the allowance."""

    def cost(shape, times=1, allowance=1e-3):
        """Seconds for each character."""
        head, motif, tail = shape
        text = head + motif * (times * max(100, 600 // len(motif))) + tail
        text = text if isinstance(pattern.pattern, str) else text.encode()
        use = (lambda: collections.deque(pattern.finditer(text), 0)) if method == "search" else None
        limit = max(0.5, allowance * len(text)) if allowance else 0.1
        return seconds(use or (lambda: getattr(pattern, method)(text)), limit) / len(text)

    try:
        costs = {}
        for shape in Pump(pattern).shapes():
            costs[shape] = cost(shape)
        for shape in sorted(costs, key=costs.get, reverse=True)[:6]:
            usual = min(costs[shape], cost(shape))
            if all(cost(shape, 10) > 2.5 * usual for _ in range(2)):
                cost(shape, 500, min(10 * usual, most))
    except TooSlowError:
        return shape
    return None


@pytest.mark.parametrize("file", [file for file, source in SOURCES.items() if re.search(r"\bre\.[a-z]+\(", source)])
def test_each_pattern_takes_linear_time(file):
    slow = [
        f"{file}:{line}: {method} of {pattern.pattern[:60]!r} on {shape[0]!r} + {shape[1]!r} * n + {shape[2]!r}"
        for line, pattern, methods in patterns_in(file)
        for method in sorted(methods)
        if (shape := slow_shape(pattern, method))
    ]
    if slow:
        pytest.fail("\n".join(slow), pytrace=False)


@pytest.mark.parametrize(
    ("pattern", "method"),
    [(r"[.!?]+[\"')]*\s+(?=[A-Z])", "search"), (r"(?:\w+ ?)+:", "match"), (r"<!--.*?-->", "search")],
)
def test_a_slow_pattern_is_found(pattern, method):
    assert slow_shape(re.compile(pattern), method, most=0)


def test_no_pattern_escapes_by_another_import():
    assert not [
        file for file, source in SOURCES.items() if re.search(r"from re import|import re as|import regex", source)
    ]
