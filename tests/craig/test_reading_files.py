"""`craig chunks`, `craig index --strict`, and converters in YAML."""

from pathlib import Path

import pytest
from haystack import Pipeline
from haystack.components.converters import CSVToDocument

from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, InputError, LocalEmbedder
from tests.support.documents import Pdf, scan_into
from tests.support.office import saved
from tests.support.parts import SMALL_EMBEDDER

SMALL = ("--set", f"indexer.embedder.model={SMALL_EMBEDDER}")
GRAPH = """
components:
  indexer:
    type: haystack_integrations.components.craig.indexer.DocumentIndexer
    init_parameters:
      embedder: {type: haystack_integrations.components.craig.models.embedder.LocalEmbedder}
      converters:
        LOG:
          type: haystack.components.converters.txt.TextFileToDocument
"""


@pytest.fixture(autouse=True)
def manuals(_own_folder):
    Path("docs").mkdir()
    Path("docs/lift.adoc").write_text("= Lift\n\n== Care\n\nOil it.\n\ninclude::parts.adoc[]\n")
    Path("docs/night.log").write_text("# The alarm rang.\f\fIt stopped.")
    Path("graph.yaml").write_text(GRAPH)


def test_chunks_shows_a_file_with_no_index_and_no_model(cli):
    shown = cli("chunks", "docs/lift.adoc")
    assert (shown.code, shown.out) == (0, "── Chunk 1 of 1, #_care\nLift > Care\n\nOil it.\n\n")
    assert "Warning for docs/lift.adoc: line 7: the included parts.adoc" in shown.err
    assert cli("chunks", "docs/lift.adoc", "--json").json["chunks"][0]["headings"] == ["Lift", "Care"]
    assert not Path(".craig").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["docs"], "not a folder"),
        (["docs/night.log"], "add to indexer.converters"),
        (["docs/lift.adoc", "--set", "indexer.max_file_megabytes=0.00001"], "larger than"),
        (["docs/lift.adoc", "--set", "indexer.converters={log: x}"], "has no `type`"),
    ],
)
def test_chunks_says_why_it_cannot(cli, arguments, message):
    refused = cli("chunks", *arguments)
    assert (refused.code, message in refused.err) == (2, True)


def test_a_converter_reads_its_type_as_plain_text_with_pages(cli):
    shown = cli("chunks", "docs/night.log", "--pipeline", "graph.yaml", "--json").json
    found = shown["chunks"]
    assert shown["warnings"] == ["page 2: TextFileToDocument found no text"]
    assert [(part["page"], part["text"]) for part in found] == [
        (1, "night\n\n# The alarm rang."),
        (3, "night\n\nIt stopped."),
    ]


def test_converters_survive_yaml():
    pipeline = Pipeline()
    pipeline.add_component("indexer", DocumentIndexer(converters={".csv": CSVToDocument(encoding="cp1252")}))
    assert Pipeline.loads(pipeline.dumps()).get_component("indexer").converters[".csv"].encoding == "cp1252"
    with pytest.raises(InputError, match="must be a Haystack converter"):
        DocumentIndexer(converters={".csv": LocalEmbedder()})


@pytest.mark.models
def test_strict_fails_until_the_file_is_mended_and_indexes_the_rest(cli):
    command = ("index", "docs", "--pipeline", "graph.yaml", *SMALL, "--strict")
    first = cli(*command)
    assert (first.code, "2 added" in first.out) == (2, True)
    Path("docs/more.txt").write_text("More.")
    for again in (cli(*command), cli(*command)):  # from the index, then from the note beside it
        assert (again.code, "lift.adoc: line 7" in again.err) == (2, True)
    Path("docs/lift.adoc").write_text("= Lift\n\nOil it.")
    Path("docs/night.log").write_text("Quiet.")
    assert cli(*command).code == 0
    Path("graph.yaml").write_text(GRAPH + "          init_parameters: {encoding: cp1252}\n")
    assert cli(*command, "--json").json["updated"] == 1


@pytest.mark.models
def test_chunks_are_those_that_the_index_gets():
    Path("docs/codes.txt").write_text(" ".join(f"{n}-{n}/x" for n in range(200)))  # more tokens than the window has
    indexer = DocumentIndexer(LocalEmbedder(SMALL_EMBEDDER))
    indexer.run(["docs/codes.txt"])
    retriever = ContextRetriever(LocalEmbedder(SMALL_EMBEDDER), top_k=50)
    stored = {document.content for document in retriever.run("codes")["documents"]}
    retriever.close()
    assert {part["text"] for part in indexer.preview("docs/codes.txt")["chunks"]} == stored
    assert max(map(len, stored)) < 700


@pytest.mark.models
def test_a_search_names_the_slide_the_sheet_and_a_scanned_page(cli):
    Path("all").mkdir()
    for name in ("slides.odp", "sheets.xls"):
        Path("all", name).write_bytes(saved(name))
    Path("all/door.pdf").write_bytes(scan_into(Pdf(), Pdf().new("The door is checked on Mondays.")).data)
    assert cli("index", "all", *SMALL).code == 0
    settings = (f"retriever.embedder.model={SMALL_EMBEDDER}", "retriever.reranker=null")
    shown = cli("search", "seals", *(part for setting in settings for part in ("--set", setting))).out
    assert all(place in shown for place in ("slides.odp, page 1  Slide 1", "sheets.xls#Data", "door.pdf, page 1 (OCR)"))
