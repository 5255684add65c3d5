"""The Helm chart: what it renders, what it refuses, and what a real API server makes of it."""

import copy
import json
import re
import shlex
import tomllib

import pytest
import yaml

from craig._cli.arguments import build_parser
from craig._cli.options import described, options, overrides
from craig._load.loading import describe_indexer
from tests.support.chart import CHART, helm, one, pod_of, render
from tests.support.cluster import cluster
from tests.support.node import environment, expand
from tests.support.parts import ROOT

GRAPH = (ROOT / "pipelines/rag.yaml").read_text(encoding="utf-8")
KEYS = ("API_KEY", "METRICS_KEY", "LLM_API_KEY", "JUDGE_API_KEY", "QDRANT_API_KEY", "CONFLUENCE_TOKEN", "SITEMAP_TOKEN")
FULL = {
    "image": {"pullSecrets": ["pull"]},
    "llm": {"url": "http://vllm.models.svc.cluster.local/v1"},
    "qdrant": {"url": "https://192.0.2.1:6333"},
    "keys": {f"CRAIG_{name}": f"secret-{name}" for name in KEYS},
    "settings": ["retriever.collection=own", "retriever.embedder.model=e", "retriever.reranker=null"],
    "env": {"CRAIG_DEBUG": 1},
    "caConfigMap": "company",
    "index": {
        "sources": [
            {"claim": "manuals", "folder": "open"},
            {"claim": "manuals", "folder": "open-to-hr", "groups": ["hr", "board"]},
            {"confluence": "https://wiki.example.com", "flags": ["--set=confluence.spaces=[IT, HR]"]},
        ]
    },
    "models": {"shared": True},
    "log": {"enabled": True},
    "ingress": {"enabled": True, "host": "craig.example.com", "tlsSecret": "tls", "controllerNamespace": "proxy"},
    "monitoring": {"enabled": True, "dashboard": True, "labels": {"release": "prometheus"}},
    "nodeSelector": {"pool": "true"},
    "tolerations": [{"key": "pool", "operator": "Exists"}],
}


def container_of(objects, kind):
    return pod_of(one(objects, kind))["spec"]["containers"][0]


def commands(objects, kind):
    lines = expand(container_of(objects, kind)["command"][-1], {}).splitlines()
    found = (re.fullmatch(r"(?:exec )?craig (.*')( \|\| status=\$\?)?", line) for line in lines)
    return [build_parser().parse_args(shlex.split(line[1])) for line in found if line]


def keys_of(objects, kind):
    env = environment(container_of(objects, kind), objects)
    return {name: value.removeprefix("secret-") for name, value in env.items() if value.startswith("secret-")}


def egress(objects, component):
    """All but the two rules for DNS."""
    rules = one(objects, "NetworkPolicy", component)["spec"]["egress"]
    assert [{port["port"] for port in rule["ports"]} for rule in rules[:2]] == [{53}, {5353}]
    return rules[2:]


def namespace(name):
    return {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": name}}}


def test_the_defaults_pass_lint_and_store_and_expose_nothing():
    assert helm("lint", "--strict", CHART).returncode == 0
    objects = render()
    assert {each["kind"] for each in objects} == {"Deployment", "Service", "PodDisruptionBudget", "NetworkPolicy"}
    assert commands(objects, "Deployment")[0].log is None
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert container_of(objects, "Deployment")["image"] == f"craig-haystack:{version}"


def test_the_api_and_the_job_agree_and_each_gets_only_its_keys(monkeypatch):
    objects = render(FULL)
    assert "secret-" not in json.dumps(objects)
    assert keys_of(objects, "Job") == {f"CRAIG_{name}": name for name in ("QDRANT_API_KEY", "CONFLUENCE_TOKEN")}
    # The judge is on the generator's server, so it has that server's key.
    expected = {f"CRAIG_{name}": name for name in KEYS[:5]} | {"CRAIG_JUDGE_API_KEY": "LLM_API_KEY"}
    assert keys_of(objects, "Deployment") == expected
    assert pod_of(one(objects, "Job")) == pod_of(one(objects, "CronJob"))

    for name, value in environment(container_of(objects, "Deployment"), objects).items():
        if name.startswith("CRAIG_"):
            monkeypatch.setenv(name, value)
    (serve,), jobs = commands(objects, "Deployment"), commands(objects, "Job")
    assert (serve.log, serve.log_days) == ("/data/log/answers", 30)
    graph = described(serve, "rag").build()
    retriever, judge = graph.get_component("retriever"), graph.get_component("evaluator").judge
    assert (judge.cache, judge.chat_generator.url, retriever.reranker) == (False, FULL["llm"]["url"], None)
    assert [job.groups for job in jobs] == [None, ["hr,board"], None]
    for job in jobs:
        indexer = describe_indexer(job.pipeline, overrides(job), options(job)).build().get_component("indexer")
        for part in (indexer, retriever):
            assert (part.url, part.collection, part.embedder.model) == (FULL["qdrant"]["url"], "own", "e")


def test_the_network_policy_opens_what_is_configured_and_no_more():
    objects = render(FULL)
    qdrant = {"to": [{"ipBlock": {"cidr": "192.0.2.1/32"}}], "ports": [{"port": 6333}]}
    *servers, downloads = egress(objects, "api")
    assert servers == [qdrant, {"to": [namespace("models")]}]
    assert "169.254.0.0/16" in downloads["to"][0]["ipBlock"]["except"]
    assert egress(objects, "index") == [qdrant, {"ports": [{"port": 443}]}, downloads]
    (let_in,) = one(objects, "NetworkPolicy", "api")["spec"]["ingress"]
    assert let_in["from"] == [{"podSelector": {}}, namespace("proxy"), namespace("monitoring")]
    closed = one(objects, "NetworkPolicy", "index")["spec"]
    assert (closed["policyTypes"], closed.get("ingress")) == (["Ingress", "Egress"], None)

    wiki = {"to": [{"ipBlock": {"cidr": "192.0.2.7/32"}}]}
    objects = render(
        FULL
        | {
            "models": {"download": False, "volume": {"existingClaim": "filled"}},
            "networkPolicy": {"hosts": {"wiki.example.com": [wiki]}},
            "llm": {"url": "http://vllm:8000/v1"},
            "judge": {"url": "http://[2001:db8::1]/v1"},
        }
    )
    judge = {"to": [{"ipBlock": {"cidr": "2001:db8::1/128"}}], "ports": [{"port": 80}]}
    assert egress(objects, "api") == [qdrant, {"to": [{"podSelector": {}}]}, judge]
    assert egress(objects, "index") == [qdrant, wiki]
    assert keys_of(objects, "Deployment")["CRAIG_JUDGE_API_KEY"] == "JUDGE_API_KEY"
    assert environment(container_of(objects, "Job"), objects)["HF_HUB_OFFLINE"] == "1"

    proxied = render({"env": {"HTTPS_PROXY": "proxy.example.com:3128"}})
    assert egress(proxied, "api") == [{"to": [{"podSelector": {}}]}, {"ports": [{"port": 3128}]}]


def sources(*entries):
    return {"index": {"sources": entries}}


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"api": {"replica": 3}}, "replica"),
        (sources({"claim": "a", "group": ["hr"]}), "group"),
        ({"llm": {"url": "https://user:password@example.com"}}, "llm.url"),
        ({"keys": {"CRAIG_APIKEY": "k"}}, "keys.CRAIG_APIKEY would reach no pod"),
        ({"keys": {"CRAIG_API_KEY": "k"}, "monitoring": {"enabled": True}}, "keys.CRAIG_METRICS_KEY is missing"),
        ({"keys": {"CRAIG_API_KEY": "k"}, "existingSecret": "s"}, "Drop one of the two"),
        ({"env": {"HF_TOKEN": "k"}}, "env.HF_TOKEN holds a key"),
        ({"env": {"CRAIG_LLM_URL": "http://a"}}, "Use llm.url"),
        ({"settings": ["indexer.collection=a"]}, "Write retriever in place of indexer"),
        ({"settings": ["retriever.url=http://a"]}, "qdrant.url"),
        ({"api": {"flags": ["--log=/tmp/a"]}}, "Use log.enabled"),
        ({"api": {"scoring": False}, "log": {"enabled": True}}, "api.scoring is off"),
        ({"pipeline": "rag.yaml"}, "--set-file"),
        ({"pipeline": GRAPH.replace("  retriever:", "  search:")} | sources({"claim": "a"}), "Call it retriever"),
        ({"models": {"download": False}}, "models.volume.existingClaim"),
        (sources({"claim": "a", "sitemap": "https://example.com"}), "Give each its own entry"),
        (sources({"claim": "a"}, {"claim": "a", "folder": "hr/", "groups": ["hr"]}), "lies within"),
        ({"ingress": {"enabled": True, "host": "a.example.com"}}, "Set ingress.controllerNamespace"),
        ({"networkPolicy": {"hosts": {"vlm": []}}}, "none of qdrant, vllm"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_bad_value_is_named(values, told):
    done = helm("template", CHART, values=values)
    assert done.returncode == 1
    assert re.search(told, done.stderr), done.stderr


def test_the_docs_values_render():
    page = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    examples = [yaml.safe_load(block) for block in re.findall(r"```yaml\n(.*?)```", page, re.S)]
    assert one(render({name: value for example in examples for name, value in example.items()}), "Job")


def admitted_pods(kubernetes, space, **ids):
    """Makes a pod of each workload's template, and returns the templates."""
    workloads = [("apps", "deployments"), ("batch", "jobs"), ("batch", "cronjobs")]
    templates = [pod_of(found) for kind in workloads for found in kubernetes.items(space, *kind)]
    assert len(templates) == 3
    for template in copy.deepcopy(templates):
        template["spec"]["securityContext"] |= ids
        reply = kubernetes.try_pod(space, template)
        assert reply.status_code == 201, reply.text
        spec = reply.json()["spec"]
        assert [volume for volume in spec["volumes"] if "projected" in volume] == []  # the account's token
        assert spec["containers"][0]["securityContext"]["readOnlyRootFilesystem"]
        assert not spec["enableServiceLinks"]
        del template["spec"]["containers"][0]["securityContext"]["capabilities"]
        refusal = kubernetes.try_pod(space, template)
        assert (refusal.status_code, "violates PodSecurity" in refusal.text) == (403, True)
    return templates


@pytest.mark.slow
def test_a_real_api_server_takes_the_chart_under_the_restricted_profile(tmp_path):
    with cluster(tmp_path) as kubernetes:
        for kind in ("PodMonitor", "PrometheusRule"):
            kubernetes.define(kind)
        kubernetes.restricted_namespace("plain")
        release = ["craig", CHART, "--namespace=plain"]
        kubernetes.helm("install", *release, values=FULL)
        before = admitted_pods(kubernetes, "plain")
        assert {template["spec"]["securityContext"]["fsGroup"] for template in before} == {10001}
        (ingress,) = kubernetes.items("plain", "networking.k8s.io", "ingresses")
        assert [path["path"] for rule in ingress["spec"]["rules"] for path in rule["http"]["paths"]] == ["/v1"]
        (monitor,) = kubernetes.items("plain", "monitoring.coreos.com", "podmonitors")
        assert before[0]["metadata"]["labels"][monitor["spec"]["jobLabel"]] == "craig"
        assert monitor["spec"]["podMetricsEndpoints"][0]["authorization"]["credentials"]["key"] == "CRAIG_METRICS_KEY"
        (rules,) = kubernetes.items("plain", "monitoring.coreos.com", "prometheusrules")
        assert rules["spec"] == yaml.safe_load((CHART / "files/alerts.yaml").read_text(encoding="utf-8"))
        (dashboard,) = kubernetes.items("plain", "core", "configmaps")
        assert dashboard["data"]["craig.json"] == (CHART / "files/dashboard.json").read_text(encoding="utf-8")
        (service,) = kubernetes.items("plain", "core", "services")
        labels = [template["metadata"]["labels"].items() for template in before]
        assert [service["spec"]["selector"].items() <= each for each in labels] == [True, False, False]

        # A new key rolls only the pods that have it, and the upgrade starts a new job.
        kubernetes.helm("upgrade", *release, values=FULL | {"keys": FULL["keys"] | {"CRAIG_API_KEY": "new"}})
        after = admitted_pods(kubernetes, "plain", runAsUser=1000670000)
        assert [old != new for old, new in zip(before, after, strict=True)] == [True, True, False]

        kubernetes.helm("uninstall", "craig", "--namespace=plain")
        claims = kubernetes.items("plain", "core", "persistentvolumeclaims")
        assert [claim["metadata"]["name"] for claim in claims] == ["craig-index", "craig-log"]

        for kind in ("Route", "SecurityContextConstraint"):
            kubernetes.define(kind)
        kubernetes.restricted_namespace("openshift")
        longest = ["1." + "x" * 51, CHART, "--namespace=openshift"]
        values = {"existingSecret": "ours", "pipeline": GRAPH, "index": FULL["index"], "api": {"scoring": False}}
        kubernetes.helm("install", *longest, values=values)
        before = admitted_pods(kubernetes, "openshift", runAsUser=1000670000, fsGroup=1000670000)
        assert not any({"runAsUser", "fsGroup"} & template["spec"]["securityContext"].keys() for template in before)
        kubernetes.helm("upgrade", *longest, values=values | {"pipeline": f"{GRAPH}#", "route": {"enabled": True}})
        assert admitted_pods(kubernetes, "openshift")[0] != before[0]
        (route,) = kubernetes.items("openshift", "route.openshift.io", "routes")
        assert (route["spec"]["path"], route["spec"]["tls"]["termination"]) == ("/v1", "edge")
