import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import yaml
from packaging.specifiers import SpecifierSet

from craig._cli.arguments import build_parser
from craig._cli.options import load
from tests.support.parts import ROOT

COMPONENTS = "haystack_integrations/components/craig"
PLACES = {"craig": ["craig"], "pipelines": ["craig/pipelines", f"{COMPONENTS}/pipelines"], "components": [COMPONENTS]}


def test_the_wheel_holds_every_source_file_and_nothing_else(tmp_path):
    for name in (*PLACES, "pyproject.toml", "README.md", "LICENSE"):
        (shutil.copytree if name in PLACES else shutil.copy)(ROOT / name, tmp_path / name)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation"], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    files = [
        (place, file.relative_to(ROOT / folder))
        for folder, places in PLACES.items()
        for place in places
        for file in (ROOT / folder).rglob("*.*")
    ]
    assert packed == {f"{place}/{file.as_posix()}" for place, file in files if "__pycache__" not in file.parts}


def test_the_compose_stack_is_pinned_private_and_uses_real_options():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["api"]
    assert all(re.search(r":v?\d+\.\d+\.\d+", service["image"]) for service in services.values())
    assert [name for name, service in services.items() if "build" in service] == ["index"]
    assert build_parser().parse_args(services["index"]["command"]).command == "index"
    (manuals,) = (volume for volume in services["index"]["volumes"] if "MANUALS" in str(volume))
    assert (manuals["source"][:11], manuals["bind"]) == ("${MANUALS:?", {"create_host_path": False})
    served = build_parser().parse_args(
        [re.sub(r"\$\{\w+:-(\w+)\}", r"\1", part) for part in services["api"]["command"]]
    )
    judge = load(served, "rag").get_component("evaluator").judge
    assert (judge.max_concurrency, min(judge.timeout, judge.chat_generator.timeout)) == (1, 900)


def test_the_stated_versions_of_python_agree():
    versions = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])
    *others, last = versions.filter(f"3.{minor}" for minor in range(30))
    for file in ("README.md", "Makefile"):
        assert f"Python {', '.join(others)} or {last}" in (ROOT / file).read_text(encoding="utf-8")
