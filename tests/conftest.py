import os

os.environ.update(RAGAS_DO_NOT_TRACK="true", HAYSTACK_TELEMETRY_ENABLED="False", ORT_DISABLE_TELEMETRY="1")
for name in [name for name in os.environ if name.startswith(("CRAIG_", "LANGFUSE_")) and "_TEST_" not in name]:
    del os.environ[name]

import contextlib  # noqa: E402
import gc  # noqa: E402
import shutil  # noqa: E402
import signal  # noqa: E402

import pytest  # noqa: E402
import tenacity  # noqa: E402
from hypothesis import settings  # noqa: E402

from craig._cli import waiting  # noqa: E402
from craig._cli.main import main  # noqa: E402
from haystack_integrations.components.craig import DocumentIndexer, LocalEmbedder, ServiceError, connections  # noqa: E402
from haystack_integrations.components.craig.judges import builtin  # noqa: E402
from haystack_integrations.components.craig.models.local import _hub, _runtime  # noqa: E402
from tests.support.browser import resize, start_chromium  # noqa: E402
from tests.support.folders import on_a_server, write  # noqa: E402
from tests.support.model_server import ModelServer  # noqa: E402
from tests.support.parts import (  # noqa: E402
    MANUAL,
    SMALL_CHAT,
    SMALL_EMBEDDER,
    Outcome,
    scripted_evaluator,
    scripted_graph,
)
from tests.support.recorded import GRANITE, RECORDING  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(100_000)  # the libraries' million objects would take a tenth of the time to walk again and again


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(connections, "BACKOFF", tenacity.wait_exponential(0.005))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "indexed_home" in item.fixturenames:
            item.add_marker(pytest.mark.models)
    items.sort(key=lambda item: not item.get_closest_marker("default_model"))  # on a new machine it is the longest


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish():
    gc.freeze()


@pytest.fixture(autouse=True)
def _only_marked_tests_load_models(request, monkeypatch):
    """Keeps `make quick` true. Other tests find no model, here or in a process that they start.

    A marked test that asks for the 2B default gets a small chat model in its place, which has no heads, unless it is
    also marked `default_model`.
    """
    wanted = []

    def absent(model):
        raise ServiceError(f"{model} is for tests that are marked `models`.")

    if not request.node.get_closest_marker("models"):
        monkeypatch.setenv("HF_HUB_OFFLINE", "1")
        monkeypatch.setenv("HF_HUB_CACHE", "no-models")
        monkeypatch.setattr(_runtime, "_loaded", {})
        monkeypatch.setattr(_runtime, "locate", lambda model: wanted.append(model) or absent(model))
        monkeypatch.setattr(_runtime, "find_here", lambda model: None)
        monkeypatch.setattr(_hub, "_revision", _hub._revision.__wrapped__)
        monkeypatch.setattr(_hub, "locate", absent)
    elif request.node.get_closest_marker("default_model"):  # neither it nor its stand-in may reach another test
        monkeypatch.setattr(_runtime, "_loaded", {key: m for key, m in _runtime._loaded.items() if key[0] != GRANITE})
    elif not RECORDING:
        monkeypatch.setattr(builtin, "shipped", lambda: None)
        monkeypatch.setattr(_runtime, "locate", lambda model: _hub.locate(SMALL_CHAT if model == GRANITE else model))
        monkeypatch.setattr(_runtime, "find_here", _runtime.locate)
    yield
    assert wanted == [], "This test loads a model. Mark it `models`."


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture(params=["local", "server"])
def anywhere(request):
    """The index of `tests.support.folders` is local, and then on a Qdrant server."""
    with on_a_server() if request.param == "server" else contextlib.nullcontext():
        yield request.param


@pytest.fixture
def make_evaluator(server):
    with contextlib.ExitStack() as stack:
        yield lambda *args, **judge: stack.enter_context(contextlib.closing(scripted_evaluator(server, *args, **judge)))


@pytest.fixture(scope="session")
def indexed_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    DocumentIndexer(LocalEmbedder(SMALL_EMBEDDER), home=str(home)).run([MANUAL])
    return home


@pytest.fixture
def home(indexed_home, tmp_path):
    """The sample manual's index, in the default home of this test's folder."""
    return shutil.copytree(indexed_home, tmp_path / ".craig")


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as driver:
        yield driver


@pytest.fixture
def browser(chromium):
    """A wide window. The test fails if a script does, and leaves no corrections behind."""
    resize(chromium, 1400)
    yield chromium
    chromium.execute_script("location.protocol === 'file:' && (localStorage.clear(), sessionStorage.clear())")
    assert chromium.get_log("browser") == []


@pytest.fixture
def cli(capsys, monkeypatch):
    monkeypatch.setattr(waiting, "_PATIENCE_OF_A_PIPE", 600)  # so that no output depends on the machine's speed

    def run(*arguments):
        capsys.readouterr()
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        outcome = Outcome(code, *capsys.readouterr())
        assert "Traceback" not in outcome.err
        assert "CRAIG_DEBUG" not in outcome.err
        return outcome

    return run


@pytest.fixture
def manual(server, cli):
    """Two pages, indexed for a graph that loads no model. Gives that graph's flags."""
    write("docs/pickup.md", "# Pickup\n\nA pickup code is valid for 72 hours. It has six digits.")
    write("docs/door.md", "# Door\n\nThe front door of the office is painted red.")
    flags = scripted_graph(server)
    assert cli("index", "docs", *flags).code == 0
    return flags
