"""The alert rules under promtool, on a day of two replicas' series and three hours of a change."""

import subprocess
from pathlib import Path

import yaml

from tests.support.chart import program
from tests.support.parts import ROOT

RULES = ROOT / "deploy/chart/files/alerts.yaml"
BEFORE, AFTER = 300, 170  # minutes


def counter(before, after):
    """It rises by so much each minute."""
    return f"0+{before}x{BEFORE} {before * BEFORE + after}+{after}x{AFTER}"


def gauge(before, after):
    return f"{before}+0x{BEFORE} {after}+0x{AFTER}"


def faithfulness(before, after, answers=1):
    return {
        'craig_score_count{metric="faithfulness"}': counter(answers, answers),
        'craig_score_sum{metric="faithfulness"}': counter(before * answers, after * answers),
    }


def declined(before, after, answers=1):
    return {
        'craig_judged_answers_total{outcome="declined"}': counter(before * answers, after * answers),
        'craig_judged_answers_total{outcome="answered"}': counter((1 - before) * answers, (1 - after) * answers),
    }


HEALTHY = {
    'up{job="craig"}': gauge(1, 1),
    **{f'craig_part_up{{part="{part}"}}': gauge(1, 1) for part in ("model", "judge", "index", "log")},
    'craig_requests_total{route="chat"}': counter(10, 10),
    'craig_errors_total{cause="model"}': counter(0.1, 0.1),
    'craig_errors_total{cause="unauthorized"}': counter(5, 5),
    'craig_scorings_total{metric="overall",status="skipped"}': counter(1, 1),
    "craig_index_age_seconds{}": gauge(3600, 90_000),
    **faithfulness(0.9, 0.9),
    **declined(0.1, 0.1),
}
CASES = [
    ({}, None),
    (faithfulness(0.9, 0.7), "CraigFaithfulnessFalling"),
    (faithfulness(0.9, 0.85, answers=100), None),  # sure, but small
    (faithfulness(0.9, 0.75, answers=0.05), None),  # large, but of 18 answers
    (faithfulness(0.6, 0.6), None),
    (
        {name: f"_x{BEFORE} {values.split()[1]}" for name, values in faithfulness(0, 0.3).items()},
        "CraigFaithfulnessFalling",
    ),
    (declined(0.1, 0.3), "CraigUnansweredRising"),
    (declined(0.1, 0.25, answers=0.05), None),
    (declined(0.4, 0.4), None),
    ({'up{job="craig"}': gauge(1, 0)}, "CraigDown"),
    ({'craig_part_up{part="model"}': gauge(1, 0)}, "CraigModelDown"),
    ({'craig_part_up{part="judge"}': gauge(1, 0)}, "CraigJudgeDown"),
    ({'craig_part_up{part="index"}': gauge(1, 0)}, "CraigIndexDown"),
    ({'craig_dropped_total{what="record"}': counter(0, 1)}, "CraigLogDropping"),
    ({'craig_errors_total{cause="model"}': counter(0.1, 1)}, "CraigRequestsFailing"),
    ({'craig_scorings_total{metric="overall",status="failed"}': counter(0, 1)}, "CraigScoresFailing"),
    ({"craig_index_age_seconds{}": gauge(3600, 200_000)}, "CraigIndexStale"),
]


def case(changes, alert):
    series = [
        {"series": name.replace("{", f'{{namespace="a",instance="{replica}",'), "values": values}
        for name, values in (HEALTHY | changes).items()
        for replica in (1, 2)
    ]
    expected = [{"labels": f'{{alertname="{alert}",namespace="a"}}', "value": 1}] * bool(alert)
    firing = 'count by (alertname, namespace) (ALERTS{alertstate="firing"})'
    checks = [(BEFORE, []), (BEFORE + AFTER, expected)]
    asked = [{"expr": firing, "eval_time": f"{minute}m", "exp_samples": samples} for minute, samples in checks]
    return {"name": str(changes), "interval": "1m", "input_series": series, "promql_expr_test": asked}


def test_each_alert_fires_for_its_own_cause_and_none_for_noise():
    tests = {"rule_files": [str(RULES)], "evaluation_interval": "5m", "tests": [case(*each) for each in CASES]}
    Path("tests.yaml").write_text(yaml.safe_dump(tests))
    for command in (["test", "rules", "tests.yaml"], ["check", "config", ROOT / "deploy/prometheus.yml"]):
        done = subprocess.run([program("promtool"), *command], capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
    rules = [rule for group in yaml.safe_load(RULES.read_text())["groups"] for rule in group["rules"]]
    assert {rule.get("alert") for rule in rules} == {alert for _, alert in CASES}
