"""What each release wrote must open, whole."""

import contextlib
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from haystack import Pipeline
from qdrant_client import QdrantClient, models

import craig
from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, ScoredRAG
from haystack_integrations.components.craig._core.versions import VERSIONS
from haystack_integrations.components.craig._index.stores import Scope
from tests.releases.make import PORT, graph, script
from tests.support.browser import download, open_page
from tests.support.parts import read_rows, write_rows

RELEASES = [file.parent for file in sorted(Path(__file__).parent.glob("*/testset.jsonl"))]
QUESTION = {"query": "How long is a pickup code valid?", "reference": "A pickup code is valid for 72 hours."}


@pytest.fixture(autouse=True, params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)


def needs(name):
    if not Path(name).exists():
        pytest.skip(f"this release has no {name}")


def holds(whole, part):
    """Whether `whole` has all that `part` has. Later releases may add keys."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(key in whole and holds(whole[key], part[key]) for key in part)
    return whole == part


@pytest.mark.parametrize("name", ["run_with_failures", "run_judged_again"])
def test_a_run_opens_with_every_value(cli, name):
    run = craig.load_run(name)
    assert holds(run.info, json.loads(Path(name, "run.json").read_text(encoding="utf-8")))
    assert [holds(*pair) for pair in zip(run.records(), read_rows(name), strict=True)] == [True] * 9
    assert run.summary()["failed_rows"] == (2 if name == "run_with_failures" else 0)
    assert cli("gate", name, name, "--json").json["questions"] == 9
    assert "Wie lange gilt die Garantie?" in craig.report(name, out="page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["rag", "rag_dumped", "rag_server", "indexing", "evaluation"])
def test_a_graph_loads_with_every_setting(name):
    text = Path(f"graphs/{name}.yaml").read_text(encoding="utf-8")
    kept = yaml.safe_load(re.sub(r" *question_model: .*\n", "", text))["components"]
    for loaded in (Pipeline.loads(text), craig.load_pipeline(f"graphs/{name}.yaml")):
        assert holds(loaded.to_dict()["components"], kept)


@pytest.mark.models
@pytest.mark.parametrize("name", ["rag", "rag_dumped", "rag_server"])
def test_a_graph_answers_from_the_index(cli, server, name):
    urls = ["--llm-url", server.url, "--llm-model", "m", "--judge-url", server.url, "--judge-model", "m"]
    how = ["--pipeline", f"graphs/{name}.yaml", "--home", "home", "--set", "retriever.url=null", *urls, "--json"]
    record = cli("ask", QUESTION["query"], "--reference", QUESTION["reference"], *how).json
    assert (record["sources"][0]["anchor"], record["scores"]["context_recall"]) == ("pickup-codes", 1)
    assert None not in record["scores"].values()


@pytest.mark.models
def test_the_index_is_searched_by_words_and_takes_more_files(cli):
    Path("more.md").write_text("# Heating\n\nThe heater starts below five degrees.")
    report = cli("index", "more.md", "--pipeline", "graphs/indexing.yaml", "--home", "home", "--json").json
    assert (report["added"], report["embedded"], report["chunks"]) == (1, 1, 8)
    assert any("is missing, and its chunks stay" in warning["reason"] for warning in report["warnings"])
    retriever = ContextRetriever(home="home", search="bm25", top_k=1)
    found = [retriever.run(query)["documents"][0].meta["path"] for query in ("Vandalismus", "heaters", "keypads")]
    retriever.close()
    assert found == ["garantie.md", "more.md", "pickup.md"]
    assert DocumentIndexer(home="home").run(["manual"], rebuild=True)["report"]["chunks"] == 8


@pytest.mark.models
def test_a_run_resumes_and_is_gated_against_a_new_one(server, monkeypatch):
    info = Path("run_with_failures/run.json")
    # Under other rules it must be judged again, as the next test does.
    monkeypatch.setitem(VERSIONS, "scoring", json.loads(info.read_text())["yardstick"]["rules"])
    stored = json.loads(info.read_text().replace(f"http://127.0.0.1:{PORT}/v1", server.url))
    script(server)
    with graph(server) as pipeline:
        prompts = stored["yardstick"]["judge"]["prompts"]  # a step that the release lacked counts as such a rule
        prompts |= pipeline.get_component("evaluator").judge.identity()["prompts"] | prompts
        info.write_text(json.dumps(stored))
        resumed = craig.evaluate(pipeline, "testset.jsonl", "run_with_failures")
        assert (len(server.steps("answer")), resumed.summary()["failed_rows"]) == (2, 0)
        comparison = craig.gate(resumed, craig.evaluate(pipeline, "testset.jsonl", "new"))
    assert (comparison.settings, comparison.moved) == ([], [])


@pytest.mark.models
def test_a_run_is_judged_again_with_its_own_graph():
    Path("own.yaml").write_text(json.loads(Path("run_judged_again/run.json").read_text())["pipeline"])
    info = json.loads(Path("run_judged_again/run.json").read_text())
    info["testset"]["rows"] = len(rows := read_rows("run_judged_again")[-1:])  # the judge is slow in float32
    Path("run_judged_again/run.json").write_text(json.dumps(info)), write_rows("run_judged_again/results.jsonl", rows)
    again = craig.score(craig.load_pipeline("own.yaml"), "run_judged_again", "new")
    kept = ("id", "response", "sources", "tags", "history")
    for new, old in zip(again.records(), read_rows("run_judged_again"), strict=True):
        assert [new[key] for key in kept] == [old[key] for key in kept]
        assert [value is None for value in new["scores"].values()] == [v is None for v in old["scores"].values()]
    with pytest.raises(craig.InputError, match="Judge the baseline's answers again"):
        craig.gate("run_judged_again", again)


def test_a_removed_setting_is_dropped_from_graphs_and_runs_but_cannot_be_set():
    assert "question_model" in (text := Path("graphs/rag_dumped.yaml").read_text(encoding="utf-8"))
    assert "question_model" not in Pipeline.loads(text).dumps() + ScoredRAG("graphs/rag_dumped.yaml").pipeline.dumps()
    file = Path(shutil.copytree("run_judged_again", "as_today"), "run.json")
    info = json.loads(file.read_text(encoding="utf-8"))
    assert "question_model" in info["pipeline"]
    file.write_text(json.dumps(info | {"pipeline": re.sub(r" *question_model: .*\n", "", info["pipeline"])}))
    assert craig.gate("run_judged_again", "as_today").settings == []
    with pytest.raises(craig.InputError, match="no longer exists"):
        craig.load_pipeline("graphs/rag_dumped.yaml", {"evaluator.judge.question_model": "m"})


@pytest.mark.models
def test_the_index_recognises_its_folder_in_another_place(cli):
    Path("manual/garantie.md").unlink()
    report = cli("index", "manual", "--pipeline", "graphs/indexing.yaml", "--home", "home", "--json").json
    assert (report["added"], report["removed"], report["chunks"], report["warnings"]) == (2, 3, 5, [])


def test_two_of_its_runs_from_judges_on_other_servers_are_not_compared():
    info = Path(shutil.copytree("run_with_failures", "other"), "run.json")
    info.write_text(info.read_text().replace(f":{PORT}/", ":1/"))
    with pytest.raises(craig.InputError, match=r"judge\.model\.url.*--same-judge"):
        craig.gate("run_with_failures", "other")


def test_the_reviews_apply_and_can_be_withdrawn(browser):
    needs("reviews.json")

    def counts(*files):
        found = craig.gate(
            "run_judged_again", shutil.copytree("run_judged_again", "copy", dirs_exist_ok=True), reviews=files
        )
        return found.reviews.flipped, found.reviews.confirmed, found.reviews.references, len(found.reviews.remarks)

    released = shutil.move("reviews.json", "released.json")
    assert counts(released) == (2, 2, 1, 1)
    find = open_page(browser, craig.report("run_judged_again", out="page.html"))
    browser.execute_script("Object.assign(localStorage, arguments[0])", json.loads(Path("storage.json").read_text()))
    browser.refresh()
    assert ("4 corrections" in find("#pending")[0].text, counts(download(browser, "save", "reviews.json"))) == (
        True,
        (2, 2, 1, 1),
    )

    browser.execute_script("Object.assign(localStorage, arguments[0])", json.loads(Path("storage.json").read_text()))
    find = open_page(browser, craig.report("run_judged_again", out="page.html", reviews=released), "#sort=test+set")
    assert not find("#pending")[0].is_displayed()
    find(".row")[0].send_keys(" ")
    find(".flip")[0].send_keys(" ")
    assert counts(released, download(browser, "save", "reviews.json")) == (0, 2, 1, 1)


def test_an_index_of_format_1_is_converted_with_its_vectors_and_dropped_by_the_next_update():
    with contextlib.closing(QdrantClient(path="home/index")) as client:
        points = client.scroll("manuals", limit=100, with_vectors=True)[0]
        client.set_payload("manuals", {"Gruppen": "HR"}, [point.id for point in points[:1]], key="meta")
        client.create_collection("own", models.VectorParams(size=2, distance="Dot"))
    with contextlib.closing(ContextRetriever(home="home")) as retriever:
        assert [len(retriever.chunks(groups=groups)) for groups in ([], ["hr"])] == [6, 7]
        for point in points:
            (hit,) = retriever._open().best(point.vector["text-dense"], Scope(None, frozenset({"hr"}), 1), 1)
            assert (hit.content, hit.score) == (point.payload["content"], pytest.approx(1))
            assert holds(hit.meta, point.payload["meta"])
    assert len(list(Path("home/index/collection").iterdir())) == 2
    report = DocumentIndexer(home="home").run([], forget=[points[0].payload["meta"]["source"]])["report"]
    assert (report["removed"], report["embedded"]) == (1, 0)
    assert [folder.name for folder in Path("home/index/collection").iterdir()] == ["own"]
