"""The recipes' own commands, read from the files that a user copies."""

import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from tests.support.chart import program
from tests.support.parts import MANUAL, ROOT, TESTSET, scripted_graph
from tests.support.qdrant_server import QdrantServer

RECIPES = ROOT / "deploy/ci"


def scripts():
    """Each recipe's commands after the install, and the files that it hands to the CI server."""
    github, gitlab = (yaml.safe_load((RECIPES / name).read_text()) for name in ("github.yml", "gitlab.yml"))
    steps, job = github["jobs"]["gate"]["steps"], gitlab["craig-gate"]
    assert (steps[-1]["if"], job["artifacts"]["when"]) == ("${{ !cancelled() }}", "always")
    yield [step["run"] for step in steps if "run" in step][1:], steps[-1]["with"]["path"], "summary.md"
    yield job["script"], job["artifacts"]["reports"]["junit"], *job["artifacts"]["paths"]


def commands(script):
    """The shell reads the lines. craig then runs in this process, which saves its start each time."""
    text = "\n".join(["craig() { printf '%s\\t' \"$@\"; echo; }", *script])
    read = subprocess.check_output(["/bin/sh", "-euc", text], env={"GITHUB_STEP_SUMMARY": "summary.md"}, text=True)
    return [line.split("\t")[:-1] for line in read.splitlines()]


@pytest.mark.slow
def test_each_recipe_passes_an_unchanged_pipeline_and_fails_a_broken_one(cli, server, tmp_path, monkeypatch):
    repository = tmp_path / "repository"
    shutil.copytree(MANUAL, repository / "manuals")
    rows = TESTSET.read_text(encoding="utf-8").splitlines(keepends=True)
    (repository / "testset.csv").write_text("".join(rows[:11]), encoding="utf-8")
    graph = yaml.safe_load(Path(scripted_graph(server)[1]).read_text(encoding="utf-8"))
    retriever = graph["components"]["retriever"]["init_parameters"]
    with QdrantServer() as production:
        retriever["url"] = production.url
        (repository / "rag.yaml").write_text(yaml.safe_dump(graph))
        monkeypatch.chdir(repository)
        own = ["--pipeline", "rag.yaml", "--set", "retriever.url=null", "--home", tmp_path / "laptop"]
        assert cli("index", "manuals", *own).code == 0
        assert cli("eval", "testset.csv", "--out", "runs/baseline", *own).code == 0
        retriever["filters"] = {"field": "meta.title", "operator": "==", "value": "No such page"}

        for number, (script, junit, summary) in enumerate(scripts()):
            for is_broken in (False, True):
                monkeypatch.chdir(shutil.copytree(repository, tmp_path / f"checkout-{number}-{is_broken}"))
                if is_broken:
                    Path("rag.yaml").write_text(yaml.safe_dump(graph))
                outcomes = [cli(*command) for command in commands(script)]
                assert [outcome.code for outcome in outcomes] == [0, 0, 0, int(is_broken)], outcomes
                assert (ElementTree.parse(junit).find(".//failure") is not None) == is_broken
                assert ("shelve" if is_broken else "ship") in Path(summary).read_text(encoding="utf-8").lower()
        assert production.requests == []


def test_actionlint_accepts_githubs_recipe():
    done = subprocess.run([program("actionlint"), RECIPES / "github.yml"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
