"""Python and the report's script compute the same scores. `test_evaluator.py` holds them equal to ragas'."""

from pathlib import Path

import pytest
import yaml

from haystack_integrations.components.craig import formulas
from tests.support.browser import open_report
from tests.support.runs import make_run

TABLE = yaml.safe_load(Path(__file__).with_name("formula_cases.yaml").read_text(encoding="utf-8"))
CASES = [(name, arguments) for name, cases in TABLE.items() for arguments, _ in cases]
RESULTS = pytest.approx([result for cases in TABLE.values() for _, result in cases])


def test_in_python():
    assert [getattr(formulas, name)(*arguments) for name, arguments in CASES] == RESULTS


def test_in_the_page(browser):
    open_report(browser, make_run("a", [0.5]))
    assert browser.execute_script("return arguments[0].map(([f, given]) => formulas[f](...given))", CASES) == RESULTS
