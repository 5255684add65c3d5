"""Loading a YAML graph as the command line does."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.graphs import GraphDescription, parse_graph, settings_of, shipped_graphs

from .options import apply_options, check_options_apply

if TYPE_CHECKING:
    from haystack import Pipeline

_SHARED_WITH_INDEXER = ("embedder", "collection", "home", "path", "url", "api_key")
SOURCES = {
    "mediawiki": "mediawiki.MediaWikiSource",
    "confluence": "confluence.ConfluenceSource",
    "sitemap": "sitemap.SitemapSource",
}


def describe(source: str | Path, overrides: Mapping[str, Any], options: Mapping[str, Any]) -> GraphDescription:
    graph = GraphDescription(source)
    check_options_apply(graph, options)
    apply_options(graph, options)
    graph.override(overrides)
    return graph


def indexer_of(graph: GraphDescription) -> GraphDescription:
    """The shipped indexer, set to write the index that the graph's retriever reads."""
    if not (retrievers := graph.components("ContextRetriever")):
        raise InputError(f"{graph.name} has neither a DocumentIndexer nor a ContextRetriever. Give another --pipeline.")
    retriever = settings_of(retrievers[0][1])
    indexing = GraphDescription(parse_graph(shipped_graphs()["indexing"]), graph.name)
    indexing.override({f"indexer.{key}": retriever[key] for key in _SHARED_WITH_INDEXER if key in retriever})
    return indexing


def _sources(graph: GraphDescription, options: Mapping[str, Any]) -> dict[str, Any]:
    """Those that the options name, with the settings that the graph has for them. If nothing is named, the graph's."""
    own = dict(graph.components(*(kind.rpartition(".")[2] for kind in SOURCES.values())))
    named: dict[str, Any] = {}
    for option, kind in SOURCES.items():
        for number, url in enumerate(dict.fromkeys(options.get(option) or ()), start=1):
            same = {name: part for name, part in own.items() if settings_of(part).get("url") == url}
            new = {"type": f"haystack_integrations.components.craig.sources.{kind}", "init_parameters": {"url": url}}
            named |= same or {option + f"_{number}" * (number > 1): new}
    return named if named or options.get("paths", True) else own


def describe_indexer(source: str | Path, overrides: Mapping[str, Any], options: Mapping[str, Any]) -> GraphDescription:
    """The graph's indexer, and then the sources to read.

    For a graph that only has a retriever, it is an indexer that writes the index that it reads.
    """
    graph = GraphDescription(source)
    sources = _sources(graph, options)
    if not graph.components("DocumentIndexer"):
        graph = indexer_of(graph)
    name, part = graph.components("DocumentIndexer")[0]
    graph.data["components"] |= sources
    apply_options(graph, options)
    for key, value in overrides.items():  # so that one set of --set options serves `index` and `ask`
        component, _, setting = key.partition(".")
        shared = component == "retriever" and setting.split(".")[0] in _SHARED_WITH_INDEXER
        graph.override({f"{name}.{setting}" if shared else key: value})
    for settings in map(settings_of, sources.values()):
        settings["home"] = options.get("home") or settings.get("home") or settings_of(part).get("home")
    return GraphDescription({"components": {name: part, **sources}}, str(source))


def load_pipeline(
    name_or_path: str | Path = "rag",
    overrides: Mapping[str, Any] | None = None,
    *,
    home: str | Path | None = None,
    llm_url: str | None = None,
    llm_model: str | None = None,
    judge_url: str | None = None,
    judge_model: str | None = None,
    qdrant_url: str | None = None,
    verifier_url: str | None = None,
    verifier_model: str | None = None,
) -> "Pipeline":
    """Load a shipped graph by name, or a YAML file. No model is loaded yet.

    :param name_or_path: `rag`, `rag_server`, `indexing`, `evaluation`, or a path.
    :param overrides: Settings as for `--set`, such as `{"retriever.top_k": 8}`.

    The other arguments are the command line's options, and like them fall back to their `CRAIG_*` variables.
    """
    options = {
        "home": home,
        "llm_url": llm_url,
        "llm_model": llm_model,
        "verifier_url": verifier_url,
        "verifier_model": verifier_model,
        "judge_url": judge_url,
        "judge_model": judge_model,
        "qdrant_url": qdrant_url,
    }
    return describe(name_or_path, overrides or {}, options).build()
