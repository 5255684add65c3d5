"""The server's log: no state of it stops the server, and it can be rotated, shared and kept for a limited time."""

import datetime
import json
import os
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import craig
from craig._serve import log as log_module
from craig._serve.log import Log
from craig._serve.retention import remove_older
from tests.support.api import replica
from tests.support.folders import write
from tests.support.parts import read_rows, wait_until
from tests.support.runs import make_run, record

SERVE = {"kind": "serve", "yardstick": {}}
DAY = 86400


def add(log, *names, file="results.jsonl"):
    return [log.add(file, record(name, 1) | {"id": name}).result(10) for name in names]


def ids(run):
    return [row["id"] for row in craig.load_run(run).records()]


def days_ago(days):
    return (datetime.datetime.now(datetime.UTC) - datetime.timedelta(days)).isoformat()


def test_another_setting_begins_a_run_beside_the_old_and_each_goes_on_with_its_own(manual, cli, caplog):
    asked = []
    for top_k in (1, 2, 1, 2):
        with replica({"retriever.top_k": top_k}, log="log") as api:
            asked.append(api.ask().json()["id"])
    assert (ids("log"), ids("log-2")) == (asked[::2], asked[1::2])
    assert "has other settings (retriever.top_k: 1 vs 2)" in caplog.text
    assert "log-2" in cli("report", "log", "--out", "r.html").err


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (lambda: write("log/run.json", "{"), "log-2"),
        (lambda: write("log", "A file."), "log-2"),
        (lambda: make_run("log", [record(1, 1)]), "log-2"),
        (lambda: write("log/notes.txt", "Mine."), "log/log-2"),
        (lambda: Path("log/lost+found").mkdir(parents=True), "log"),
    ],
)
def test_what_stands_in_the_logs_place_is_left_as_it_is(before, expected):
    before()
    files = {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}
    for name in "ab":
        with Log("log", SERVE) as log:
            add(log, name)
    assert (ids(expected), {file: file.read_bytes() for file in files}) == (["a", "b"], files)


@pytest.mark.parametrize("damage", [b"\xff not JSON\n", b'{"id": "half', b'{"id": 5}\n', b"\0" * 50])
def test_a_damaged_line_costs_only_itself(damage, caplog):
    with Log("log", SERVE) as log:
        add(log, "a")
    with Path("log/results.jsonl").open("ab") as stream:
        stream.write(damage)
    with Log("log", SERVE) as log:
        add(log, "b")
    craig._runs.folder._warn_once.cache_clear()
    assert (ids("log"), "1 damaged line passed over, the first being line 2" in caplog.text) == (["a", "b"], True)


@pytest.mark.parametrize(
    "rotate",
    [
        lambda: shutil.move("log/results.jsonl", "log/results.jsonl.1"),
        lambda: os.truncate("log/results.jsonl", 0),
        lambda: shutil.move("log", "log-20270101"),
    ],
)
def test_records_after_a_rotation_are_kept_and_private(rotate):
    with Log("log", SERVE) as log:
        add(log, "a"), rotate(), add(log, "b")
    assert (ids("log"), Path("log/results.jsonl").stat().st_mode & 0o777) == (["b"], 0o600)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
def test_on_a_full_disk_the_server_starts_answers_and_counts_what_it_drops(manual, caplog):
    with replica(log="log"):
        Path("log/results.jsonl").unlink()
    for name in ("results", "feedback"):
        Path(f"log/{name}.jsonl").symlink_to("/dev/full")
    with replica(log="log") as api:
        assert api.http.get("/health/ready").json() == {"status": "ready", "down": ["log"]}
        assert (api.rate(api.ask().json()["id"]).status_code, api.ready()) == (503, 200)
        assert [api.metric("dropped_total", what=what) for what in ("record", "rating")] == [1, 1]
        assert (api.metric("part_up", part="log"), api.metric("feedback_total")) == (0, 0)
        Path("log/results.jsonl").unlink()
        later = api.ask().json()["id"]
        wait_until(lambda: api.metric("part_up", part="log"), 10)
    assert (ids("log"), "No space left" in caplog.text) == ([later], True)
    assert "In all, 1 record and 1 rating could not be written" in caplog.text


def test_a_folder_that_cannot_be_made_yet_is_tried_again():
    write("mount", "Not mounted yet.")
    with Log("mount/log", SERVE) as log:
        assert add(log, "a") == [False]
        Path("mount").unlink()
        assert (add(log, "b"), ids("mount/log")) == ([True], ["b"])


def test_a_stalled_disk_holds_a_bounded_number_of_entries(monkeypatch, caplog):
    monkeypatch.setattr(log_module, "_MOST_WAITING", 3)
    with Log("log", SERVE) as log:
        with log_module._locked(Path("log")):
            kept = [log.add("results.jsonl", record(number, 1)) for number in range(5)]
            assert ([each.done() for each in kept], log.problem) == ([False] * 3 + [True] * 2, None)
            with monkeypatch.context() as later:
                later.setattr(log_module, "_STALL_SECONDS", 0)
                assert log.problem
        assert [each.result(10) for each in kept] == [True] * 3 + [False] * 2
    assert "In all, 2 records" in caplog.text


def test_replicas_that_start_together_share_one_run():
    def serve(number):
        with Log("log", SERVE) as log:
            add(log, *(f"{number}-{place}" for place in range(20)))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(serve, range(4)))
    assert (len(set(ids("log"))), [folder.name for folder in Path().iterdir()]) == (80, ["log"])


def test_retention_covers_every_run_of_the_log_its_ratings_and_its_rotated_copies_and_nothing_else():
    for folder, rules in (("log", 1), ("log", 2), ("log-3", 3)):
        with Log(folder, SERVE | {"yardstick": {"rules": rules}}):
            pass
    lines = "".join(json.dumps(record(days, 1) | {"logged": days_ago(days)}) + "\n" for days in (40, 31, 29))
    files = [f"{run}/{name}.jsonl" for run in ("log", "log-2", "log-3") for name in ("results", "feedback")]
    for file in (*files, "log/results.jsonl.1", "log/results.jsonl.2.gz", "log/results.jsonl.mine"):
        write(file, lines)
    for ending in ("2.gz", "mine"):
        os.utime(f"log/results.jsonl.{ending}", (time.time() - 31 * DAY,) * 2)
    shutil.copytree("log-2", "log-20261231")
    with Log("log", SERVE | {"yardstick": {"rules": 1}}):
        assert len(read_rows("log")) == 3
    with Log("log", SERVE | {"yardstick": {"rules": 1}}, days=30):
        pass
    assert [len(Path(file).read_text().splitlines()) for file in files] == [1, 1, 1, 1, 3, 3]
    assert ({file.suffix for file in Path("log").glob("*.jsonl.*")}, len(ids("log-20261231"))) == ({".1", ".mine"}, 3)


def test_retention_goes_on_while_the_server_runs():
    with Log("log", SERVE, days=0.1 / DAY) as log:
        assert add(log, "a") == [True]
        wait_until(lambda: not ids("log"), 10)


@given(st.lists(st.one_of(st.none(), st.integers(0, 20))))
def test_no_line_goes_before_its_time_and_one_without_a_time_goes_with_the_next(ages):
    known = iter(sorted((age for age in ages if age is not None), reverse=True))
    ages = [age if age is None else next(known) for age in ages]
    lines = [json.dumps({"n": n} | ({} if age is None else {"logged": days_ago(age)})) for n, age in enumerate(ages)]
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "f")).write_text("".join(f"{line}\n" for line in lines))
        removed = remove_older(file, time.time() - 10.5 * DAY)
        old = max((n + 1 for n, age in enumerate(ages) if age is not None and age > 10), default=0)
        assert (removed, file.read_text().splitlines()) == (old, lines[old:])
