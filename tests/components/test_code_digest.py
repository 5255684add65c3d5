import importlib
import itertools
import sys

import pytest

from haystack_integrations.components.craig._core.code_digest import code_digest

SOURCE = '''
import functools, pathlib, re
from . import limits
from .limits import WORDS

PATTERN = re.compile("a+")
banned = ["x"]
calls, seen = 0, {}
BASE, FLOOR, STOP = 11, 22, ["stop"]
BY_LANGUAGE = {"en": BASE}
HERE = pathlib.Path(__file__).parent
LIST, OTHER_LIST = HERE / "list.txt", str(HERE / "other.txt")

def without(words):
    known = {}
    return lambda text: known.setdefault(text, text not in words)

class Holder:
    def __init__(self, words):
        self.words, self.asked = words, []
        self.asked.append(self.asked)
    def __call__(self, text):
        self.asked.append(text)

closed, held = without(["closed"]), Holder({"in": ["held"]})

@functools.cache
def helper(text):
    return len(text) + 1

def unrelated():
    return 5

class Base:
    SHARE = 0.5

class Mine(Base):
    """About it."""
    cache = {}
    floor = FLOOR

    def verify(self, text, room=7, stop=STOP):
        global calls
        calls += 1  # counted
        seen[text] = self.cache[text] = 1
        closed(text), held(text), BY_LANGUAGE, LIST, OTHER_LIST, __file__
        return [helper(w) for w in banned], PATTERN, limits.MOST, WORDS
'''
LIMITS = "MOST = 40\nWORDS = ['left']\n"
_numbers = itertools.count()


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def load(old="", new="", root="Mine"):
        name = f"own_package_{next(_numbers)}"
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text(SOURCE.replace(old, new))
        (tmp_path / name / "limits.py").write_text(LIMITS.replace(old, new))
        importlib.invalidate_caches()
        return getattr(importlib.import_module(name), root)

    yield load
    for name in [name for name in sys.modules if name.startswith("own_package_")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("+ 1", "+ 2"), ("a+", "b+"), ('["x"]', '["y"]'), ("0.5", "0.6"), ("=7", "=8"), ("40", "41")),
        *(("left", "right"), ("11", "12"), ("22", "23"), ('"stop"', '"go"'), ('"closed"', '"open"')),
        *(('"held"', '"free"'), ("list.txt", "more.txt")),
    ],
)
def test_an_edit_that_can_change_a_score_counts(load, old, new):
    assert code_digest(load(old, new)) != code_digest(load())


@pytest.mark.parametrize(
    ("old", "new"), [("About it.", "More."), ("# counted", ""), ("return 5", "return 6"), ("\n\n", "\n\n\n")]
)
def test_other_edits_do_not(load, old, new):
    assert code_digest(load(old, new)) == code_digest(load())


def test_running_the_code_does_not(load):
    before = code_digest(mine := load())
    mine().verify("text")
    assert code_digest(mine) == before


def test_code_without_a_source_file_counts_too():
    def typed(text):
        exec(text, scope := {"__name__": "prompt"})
        return code_digest(scope["f"])

    assert typed("def f(): return 1") == typed("def f():\n return 1") != typed("def f(): return 2")


def test_a_lambda_counts_by_its_own_text_and_the_constants_that_it_names(load):
    def digest(top_k, limit, text):
        line = f"kept, top_k = (lambda response: len(response.text) < LIMIT), {top_k}"
        return code_digest(load("def unrelated", f"LIMIT = {limit}\ntext = {text}\n{line}\ndef unrelated", "kept"))

    assert digest(5, 40, 1) == digest(8, 40, 2) != digest(5, 41, 1)
