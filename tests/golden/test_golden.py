import json

import pytest

from tests.golden import measure
from tests.golden.measure import MEASURES, VERSIONS, moved, recorded

MEND = "If that is meant, run `make golden`."


@pytest.mark.parametrize("name", [pytest.param(n, marks=[pytest.mark.models] * (n == "builtin")) for n in MEASURES])
def test_a_result_moves_only_with_its_version(name):
    before, after = recorded(name), MEASURES[name][0]()
    assert after["yardstick"] == before["yardstick"], f"The yardstick has changed. {MEND}"
    assert moved(before, after) == {}, f"Results have moved. {MEND}"
    assert after["scores"].keys() == before["scores"].keys(), f"There is a new sample. {MEND}"


def test_recording_raises_a_version_once_and_only_where_a_result_has_moved(monkeypatch, tmp_path):
    results = {"a": 0.5}
    monkeypatch.setitem(VERSIONS, "readers", 7)
    monkeypatch.setattr(measure, "HERE", tmp_path)
    monkeypatch.setattr(measure, "FILE", versions := tmp_path / "versions.json")
    one = lambda: {"yardstick": VERSIONS["readers"], "scores": dict(results)}, "readers"
    monkeypatch.setattr(measure, "MEASURES", {"one": one})
    for change, version in (({}, 7), ({"new": 1}, 7), ({"a": 0.6}, 8), ({}, 8)):
        results |= change
        measure.record()
        assert recorded("one") == {"yardstick": version, "scores": results}
    assert json.loads(versions.read_text())["readers"] == 8
