"""A real Kubernetes API server on loopback. It has no controllers and no nodes, so it admits pods and runs none."""

import contextlib
import json
import secrets
import ssl
import subprocess

import httpx

from tests.support.chart import helm, program
from tests.support.parts import free_port, listens, process, wait_until

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
TEXTS = {"type": "object", "additionalProperties": TEXT}


def _fields(*required, **fields):
    return {"type": "object", "properties": fields, "required": list(required)}


def _list(item):
    return {"type": "array", "items": item}


def _choice(*values):
    return TEXT | {"enum": list(values)}


# Our own definitions of the fields that we use, named as in openshift/api and prometheus-operator.
_ROUTE = _fields(
    "to",
    host=TEXT,
    path=TEXT,
    to=_fields("kind", "name", kind=_choice("Service"), name=TEXT, weight=NUMBER),
    port=_fields("targetPort", targetPort={"x-kubernetes-int-or-string": True}),
    tls=_fields(
        "termination",
        termination=_choice("edge", "reencrypt", "passthrough"),
        insecureEdgeTerminationPolicy=_choice("None", "Allow", "Redirect"),
    ),
)
_AUTHORIZATION = _fields(type=TEXT, credentials=_fields("key", name=TEXT, key=TEXT))
_POD_MONITOR = _fields(
    "selector",
    jobLabel=TEXT,
    selector=_fields(matchLabels=TEXTS),
    podMetricsEndpoints=_list(_fields(port=TEXT, path=TEXT, authorization=_AUTHORIZATION)),
)
_RULE = _fields(
    "expr", alert=TEXT, record=TEXT, expr=TEXT, keep_firing_for=TEXT, labels=TEXTS, annotations=TEXTS, **{"for": TEXT}
)
_RULES = _fields(groups=_list(_fields("name", name=TEXT, interval=TEXT, rules=_list(_RULE))))
_KINDS = {
    "Route": ("route.openshift.io", _ROUTE),
    "SecurityContextConstraint": ("security.openshift.io", _fields()),  # by its group, the chart knows OpenShift
    "PodMonitor": ("monitoring.coreos.com", _POD_MONITOR),
    "PrometheusRule": ("monitoring.coreos.com", _RULES),
}


class Cluster:
    def __init__(self, api, kubeconfig):
        self.api, self.kubeconfig = api, kubeconfig

    def create(self, path, body):
        reply = self.api.post(path, json=body)
        assert reply.status_code == 201, reply.text

    def define(self, kind):
        (group, spec), plural = _KINDS[kind], f"{kind.lower()}s"
        version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": _fields(spec=spec)}}
        names = {"kind": kind, "plural": plural}
        spec = {"group": group, "scope": "Namespaced", "names": names, "versions": [version]}
        self.create(
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
            {"metadata": {"name": f"{plural}.{group}"}, "spec": spec},
        )
        wait_until(lambda: self.api.get(f"/apis/{group}/v1/{plural}").is_success)
        wait_until(lambda: group in self.api.get("/apis").text)

    def restricted_namespace(self, name):
        labels = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}
        self.create("/api/v1/namespaces", {"metadata": {"name": name, "labels": labels}})
        self.create(f"/api/v1/namespaces/{name}/serviceaccounts", {"metadata": {"name": "default"}})

    def helm(self, *arguments, values=None):
        """Fails on a warning too, which is how the server reports an unknown field or a lax pod template."""
        done = helm(*arguments, values=values, kubeconfig=self.kubeconfig)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return done.stdout

    def items(self, namespace, group, plural):
        root = "/api/v1" if group == "core" else f"/apis/{group}/v1"
        return self.api.get(f"{root}/namespaces/{namespace}/{plural}").raise_for_status().json()["items"]

    def try_pod(self, namespace, template):
        """What a controller would do with the template."""
        pod = template | {"metadata": template["metadata"] | {"generateName": "pod-"}}
        return self.api.post(f"/api/v1/namespaces/{namespace}/pods?fieldValidation=Strict", json=pod)


@contextlib.contextmanager
def cluster(folder):
    etcd, server, openssl = program("etcd"), program("kube-apiserver"), program("openssl")
    store, peer, port = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}", free_port()
    key, certificate, token = folder / "key.pem", folder / "certificate.pem", secrets.token_hex()
    sign = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([openssl, *sign.split(), *names], check=True, capture_output=True)
    (folder / "tokens").write_text(f"{token},admin,1,system:masters\n")
    address = f"https://127.0.0.1:{port}"
    config = {
        "clusters": [{"name": "test", "cluster": {"server": address, "certificate-authority": str(certificate)}}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    (kubeconfig := folder / "kubeconfig").touch(0o600)
    kubeconfig.write_text(json.dumps(config))
    commands = (
        [
            etcd,
            f"--data-dir={folder / 'etcd'}",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls={peer}",
        ],
        [
            server,
            f"--etcd-servers={store}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            f"--secure-port={port}",
            f"--tls-cert-file={certificate}",
            f"--tls-private-key-file={key}",
            f"--token-auth-file={folder / 'tokens'}",
            "--anonymous-auth=false",
            "--service-account-issuer=test",
            f"--service-account-key-file={certificate}",
            f"--service-account-signing-key-file={key}",
            "--service-cluster-ip-range=10.0.0.0/24",
            "--enable-priority-and-fairness=false",
            "--watch-cache=false",
            # Only a controller would take its finalizer off a deleted claim.
            "--disable-admission-plugins=StorageObjectInUseProtection",
        ],
    )
    with contextlib.ExitStack() as stack:
        output = stack.enter_context((log := folder / "log").open("w"))
        running = [stack.enter_context(process(c, stdout=output, stderr=output, env={"GOGC": "400"})) for c in commands]
        trust, headers = ssl.create_default_context(cafile=certificate), {"Authorization": f"Bearer {token}"}
        api = httpx.Client(base_url=address, verify=trust, headers=headers, trust_env=False, timeout=60)
        stack.enter_context(api)

        def is_ready():
            assert [each.poll() for each in running] == [None, None], log.read_text()[-2000:]
            return listens(port) and api.get("/readyz").is_success

        wait_until(is_ready)
        yield Cluster(api, kubeconfig)
