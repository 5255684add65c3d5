"""A digest of a user's judge or metric, so that editing its source changes the yardstick.

It covers the source of the function or class, and of the user's other functions, classes and constants that this
source names. Libraries, comments, docstrings and layout do not count, and neither does what a cache holds.
"""

import ast
import contextlib
import functools
import inspect
import re
import sys
import textwrap
from importlib.util import resolve_name
from pathlib import PurePath
from types import CodeType, FunctionType, ModuleType
from typing import Any

from .digest import digest

_OURS = ("haystack_integrations.components.craig", "craig")
_ASSIGNMENT = (ast.Assign, ast.AnnAssign)
_first_seen: dict[int, tuple[Any, Any]] = {}  # by id: the container, which keeps the id taken, and its copy


def code_digest(root: Any) -> str:
    return digest(_Describer(_module_name(root).partition(".")[0]).read(root))


def _module_name(thing: Any) -> str:
    while isinstance(thing, functools.partial):
        thing = thing.func
    return str(thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None))


def _scope(module: str) -> dict[str, Any]:
    return getattr(sys.modules.get(module), "__dict__", {})


def _tree(thing: Any) -> ast.Module | None:
    """The source without its docstrings. None where there is none, as at a prompt."""
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(thing)))
    except (OSError, TypeError, SyntaxError):
        return None
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:]
    return tree


def _lambdas(code: CodeType) -> ast.Module | None:
    """Those that begin in its line. `inspect.getsource` would give all else that stands there too."""
    try:
        nodes = ast.walk(ast.parse("".join(inspect.findsource(code)[0])))
    except (OSError, SyntaxError):
        return None
    found = [ast.Expr(node) for node in nodes if isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno]
    return ast.Module(list(found), []) if found else None


def _names_in(code: CodeType) -> set[str]:
    """The variables and attributes that it mentions, also in its inner functions."""
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _is_code(value: Any) -> bool:
    return callable(value) or isinstance(value, classmethod | property | functools.cached_property)


def _lasting(values: Any) -> list[Any]:
    return [value for value in values if not isinstance(value, list | dict | set)]


def _as_first_seen(value: Any) -> Any:
    """A container that no source describes may be a setting or a cache. Before the code has run, a cache is empty."""
    if not isinstance(value, list | dict | set):
        return value
    if id(value) not in _first_seen:
        _first_seen[id(value)] = value, None  # for one that holds itself
        if isinstance(value, dict):
            _first_seen[id(value)] = value, {key: _as_first_seen(item) for key, item in value.items()}
        else:
            _first_seen[id(value)] = value, set(value) if isinstance(value, set) else list(map(_as_first_seen, value))
    return _first_seen[id(value)][1]


class _Describer:
    def __init__(self, package: str) -> None:
        self._package = package
        self._seen: set[int] = set()
        self._assigned: dict[tuple[str, str], list[Any]] = {}

    def _is_users(self, module: str) -> bool:
        """The root's own package, also where it is installed, and whatever else is not installed."""
        package = module.partition(".")[0]
        if package in sys.stdlib_module_names or any(f"{module}.".startswith(f"{ours}.") for ours in _OURS):
            return False
        file = getattr(sys.modules.get(module), "__file__", None)
        return package == self._package or bool(file and not re.search(r"(site|dist)-packages", file))

    def read(self, value: Any) -> Any:
        """Something that JSON can hold, and that changes when the value does."""
        if isinstance(value, str | bytes | int | float | PurePath | None):
            return str(value)
        if isinstance(value, re.Pattern):
            return [str(value.pattern), value.flags]
        if isinstance(value, tuple | list):
            return [self.read(item) for item in value]
        if isinstance(value, set | frozenset | dict):
            return sorted(str(self.read(item)) for item in (value.items() if isinstance(value, dict) else value))
        if isinstance(value, functools.partial):
            return self.read((value.func, value.args, value.keywords))
        if inspect.ismethod(value):
            return self.read((value.__func__, value.__self__))
        if isinstance(value, property | functools.cached_property):
            return self.read(value.fget if isinstance(value, property) else value.func)
        if isinstance(value, CodeType):
            return [value.co_code.hex(), value.co_names, self.read(value.co_consts)]
        if isinstance(value, ModuleType):
            return value.__name__
        if id(value) in self._seen:
            return "seen"
        if not isinstance(value, type) and hasattr(value, "__wrapped__"):
            own_wrapper = isinstance(value, FunctionType) and self._is_users(value.__globals__.get("__name__", ""))
            if not own_wrapper:
                return self.read(value.__wrapped__)
        if not self._is_users(_module_name(value)):
            return str(getattr(value, "__qualname__", type(value).__name__))
        self._seen.add(id(value))
        if isinstance(value, FunctionType):
            return self._function(value)
        if isinstance(value, type):
            tree = _tree(value)
            members = [m for name, m in vars(value).items() if _is_code(m) or not (tree or name.startswith("_"))]
            body = getattr(tree.body[0], "body", []) if tree else []
            named = [self._named_in(node, _scope(value.__module__)) for node in body if isinstance(node, _ASSIGNMENT)]
            return [tree and ast.unparse(tree), named, self.read(_lasting(members)), self.read(value.__bases__)]
        state = [part for name, part in getattr(value, "__dict__", {}).items() if not name.startswith("_")]
        return self.read([type(value), *map(_as_first_seen, state)])

    def _function(self, function: FunctionType) -> Any:
        """At a prompt there is no source, so the compiled form counts instead."""
        tree = (_lambdas if function.__code__.co_name == "<lambda>" else _tree)(function.__code__)
        held = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        for cell in function.__closure__ or ():
            with contextlib.suppress(ValueError):  # not yet filled
                held.append(cell.cell_contents)
        scope, names = function.__globals__, sorted(_names_in(function.__code__))
        if tree:
            mentioned = {name: scope[name] for name in (*names, "__name__") if name in scope}  # no local variable
            text, named = ast.unparse(tree), self._named_in(tree, mentioned)
        else:
            text, named = self.read(function.__code__), [self._global(scope, n, names) for n in names if n in scope]
        return [text, self.read(list(map(_as_first_seen, held))), named]

    def _global(self, scope: dict[str, Any], name: str, attributes: list[str]) -> Any:
        value = scope[name]
        if isinstance(value, ModuleType):
            parts = [part for part in attributes if part in vars(value)] if self._is_users(value.__name__) else []
            return [self._global(vars(value), part, []) for part in parts]
        if _is_code(value):
            return self.read(value)
        assignments = self._assignments(scope.get("__name__", ""), name)
        if name.startswith("__") or "__file__" in str(assignments):  # where the code lies changes no score
            return [name, assignments]
        # By custom a name in capitals is a constant, also one whose value comes from the environment.
        return [assignments, self.read(_lasting([value])) if name.isupper() or not assignments else None]

    def _named_in(self, source: ast.AST, scope: dict[str, Any]) -> list[Any]:
        """The module's variables and functions that the source reads."""
        nodes = list(ast.walk(source))
        names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        attributes = sorted({node.attr for node in nodes if isinstance(node, ast.Attribute)})
        return [self._global(scope, name, attributes) for name in sorted(names & scope.keys())]

    def _assignments(self, module: str, name: str) -> list[Any]:
        """The statements that give a module's variable its first value, also in the module that it comes from."""
        if (module, name) in self._assigned:
            return self._assigned[module, name]
        found: list[Any] = []
        self._assigned[module, name] = []  # for one that is made from itself
        tree = _tree(sys.modules.get(module)) if self._is_users(module) else None
        for node in tree.body if tree else ():
            if isinstance(node, _ASSIGNMENT):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                if any(getattr(part, "id", None) == name for target in targets for part in ast.walk(target)):
                    found += [ast.unparse(node), self._named_in(node, _scope(module))]
            elif isinstance(node, ast.ImportFrom):
                for alias in (alias for alias in node.names if (alias.asname or alias.name) == name):
                    source = resolve_name("." * node.level + (node.module or ""), sys.modules[module].__package__)
                    found += self._assignments(source, alias.name)
        self._assigned[module, name] = found
        return found
