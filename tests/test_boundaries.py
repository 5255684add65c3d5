"""The components stand without the workbench, and the workbench uses only what they export."""

import ast
import importlib
import pkgutil

import craig
from haystack_integrations.components import craig as components
from tests.support.parts import ROOT


def test_the_components_import_nothing_from_the_workbench():
    nodes = [node for file in (ROOT / "components").rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {"haystack", "craig"} & {module.partition(".")[0] for module in modules} == {"haystack"}


def test_each_folder_says_its_job():
    folders = {file.parent for name in ("components", "craig") for file in (ROOT / name).rglob("*.py")}
    assert [f for f in folders if not ast.get_docstring(ast.parse((f / "__init__.py").read_bytes()))] == []


def test_the_workbench_imports_only_exported_names():
    """ruff refuses names with an underscore, but not those in annotations alone, or those that are not exported."""
    imports = [
        (node.module, alias.name)
        for file in (ROOT / "craig").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(components.__name__)
        for alias in node.names
    ]
    exported = {module: getattr(importlib.import_module(module), "__all__", ()) for module, _ in imports}
    assert len(imports) > 50
    assert [(module, name) for module, name in imports if "._" in module or name not in exported[module]] == []


def test_every_export_exists():
    names = [f"{components.__name__}.{module.name}" for module in pkgutil.iter_modules(components.__path__)]
    for module in (craig, components, *map(importlib.import_module, names)):
        assert [name for name in getattr(module, "__all__", ()) if not hasattr(module, name)] == []
