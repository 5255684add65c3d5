import os
import pty
import sys

import pytest

from craig._cli import waiting
from haystack_integrations.components.craig._core.activity import announce
from tests.support.parts import graph_flags, wait_until


@pytest.fixture(autouse=True)
def _no_patience(monkeypatch):
    monkeypatch.setattr(waiting, "_TICK", 0.005)
    monkeypatch.setattr(waiting, "_PATIENCE_OF_A_TERMINAL", 0)


def test_a_terminal_shows_the_step_until_other_output_comes(monkeypatch):
    screen, seen = pty.openpty(), bytearray()

    def shows(text):
        seen.extend(os.read(screen[0], 4096))
        return text in seen

    with open(screen[1], "w", buffering=1) as terminal:  # noqa: PTH123 (a descriptor)
        monkeypatch.setattr(sys, "stderr", terminal)
        monkeypatch.setattr(sys, "stdout", terminal)
        with waiting.showing_waits("Starting"):
            announce("Loading %s", "a model")
            wait_until(lambda: shows(b"Loading a model ("))
            print("The answer", end="", flush=True)
            waiting._status.draw("|")
            print(" goes on.")
        wait_until(lambda: shows(b"goes on."))
    os.close(screen[0])
    assert b"\r\x1b[KThe answer goes on." in seen


def test_a_pipe_gets_each_slow_step_once_and_results_stay_apart(cli, home, server, monkeypatch):
    monkeypatch.setattr(waiting, "_PATIENCE_OF_A_PIPE", 0.05)
    server.latency = 0.4
    outcome = cli("ask", "How long is a pickup code valid?", *graph_flags(server))
    assert outcome.err.splitlines()[-2:] == ["Writing the answer...", "Scoring the answer..."]
    assert "Scoring" not in outcome.out
