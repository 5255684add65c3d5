"""Rendering the Helm chart, and finding the programs that the tests of `deploy/` need."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from tests.support.parts import ROOT

CHART = ROOT / "deploy/chart"


def missing(reason):
    """`.ci/run` sets the variable, so that these tests cannot pass there by being skipped."""
    (pytest.fail if os.environ.get("CRAIG_TEST_DEPLOY") else pytest.skip)(reason)


def program(name):
    return shutil.which(name) or missing(f"{name} is not on the PATH. .ci/run shows how to install it.")


def helm(*arguments, values=None, kubeconfig=os.devnull):
    """It never sees the cluster of whoever runs the tests."""
    command = [program("helm"), *map(str, arguments), *(["--values", "-"] if values else [])]
    env = {"KUBECONFIG": str(kubeconfig), "HOME": os.path.realpath("."), "GOGC": "off"}
    return subprocess.run(command, input=json.dumps(values), env=env, capture_output=True, text=True, timeout=120)


def render(values=None, release="craig"):
    done = helm("template", release, CHART, values=values)
    assert done.returncode == 0, done.stderr
    return [found for found in yaml.load_all(done.stdout, yaml.CSafeLoader) if found]


def one(objects, kind, ending=""):
    (found,) = (each for each in objects if each["kind"] == kind and each["metadata"]["name"].endswith(ending))
    return found


def pod_of(workload):
    spec = workload["spec"]
    return (spec["jobTemplate"]["spec"] if "jobTemplate" in spec else spec)["template"]
