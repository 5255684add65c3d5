"""Random histories of edits, renames, absences, kills and updates. A search gives the current text, or says why not."""

import contextlib
import itertools
import random
import re
import shutil
from pathlib import Path

import pytest

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig._index import update as updating
from tests.support.folders import WHERE, Killed, found, held, killed_after, update, write


class Source:
    """A folder that its owner changes. `indexed` is its text as of its last whole update."""

    def __init__(self, name, draw, *, is_linked):
        self.name, self._draw, self._is_linked = name, draw, is_linked
        self._numbers, self._away = itertools.count(), None
        self.folder, self.indexed, self.is_interrupted = Path(name), [], False
        for folder in ("", "", "", "sub/", "sub/"):
            self.add(folder)

    def _new(self):
        return f"{self.name}{next(self._numbers)}"

    @property
    def path(self):
        """As its owner names it."""
        if not self._is_linked:
            return self.folder
        (link := Path(f"{self.name}-current")).unlink(missing_ok=True)
        link.symlink_to(self.folder)
        return link

    @property
    def is_away(self):
        return self._away is not None

    def _file(self):
        return self._draw.choice(sorted(self.folder.rglob("*.txt")))

    def add(self, folder=""):
        write(self.folder / f"{folder}{self._new()}.txt", f"Fact {self._new()}.")

    def edit(self):
        write(self._file(), f"Fact {self._new()}.")

    def delete(self):
        if held(self.folder)[1:]:
            self._file().unlink()

    def rename_a_file(self):
        (file := self._file()).rename(file.with_stem(self._new()))

    def rename_a_subfolder(self):
        for folder in filter(Path.is_dir, list(self.folder.iterdir())):
            folder.rename(folder.with_name(self._new()))

    def rename(self):
        """A linked one is copied, as for a new version."""
        self.folder = Path((shutil.copytree if self._is_linked else shutil.move)(self.folder, self._new()))

    def go_away(self):
        self._away = self.folder.rename(self._new())
        if self._draw.random() < 0.5:
            self.folder.mkdir()

    def change(self):
        if self.is_away:
            shutil.rmtree(self.folder, ignore_errors=True)
            self._away = self._away.rename(self.folder) and None
        else:
            renames = (self.rename_a_file, self.rename_a_subfolder, self.rename)
            self._draw.choice([self.add, self.edit, self.edit, self.delete, *renames, self.go_away])()


def searched(sources):
    """None where it is refused, which only an interrupted update excuses."""
    try:
        return found()
    except InputError as error:
        assert "is incomplete" in str(error)
        assert WHERE, "a local index answers as before until an update is whole"
        assert any(source.is_interrupted for source in sources)
        return None


def index(source, draw):
    """Where the update asks, the owner answers truthfully. A folder that is away must never get as far as a write."""
    try:
        with killed_after(draw.randrange(7)) if draw.random() < 0.4 else contextlib.nullcontext():
            try:
                update(source.path)
            except InputError as error:
                if source.is_away:
                    return
                assert "--prune" in str(error)
                update(source.path, prune=True)
        assert not source.is_away
        source.indexed = held(source.folder)
    except Killed:
        assert not source.is_away
        source.is_interrupted = True


@pytest.mark.parametrize("seed", range(4))
def test_a_search_gives_the_current_text_or_is_refused(seed, monkeypatch, anywhere):
    monkeypatch.setattr(updating, "_BATCH", 2)
    draw = random.Random(seed)
    sources = [Source("a", draw, is_linked=False), Source("b", draw, is_linked=seed % 2)]
    for source in sources:
        update(source.path)
        source.indexed = held(source.folder)
    for _ in range(40):
        source = draw.choice(sources)
        source.change() if draw.random() < 0.6 else index(source, draw)
        if (texts := searched(sources)) is not None:
            assert texts == sorted(sources[0].indexed + sources[1].indexed)
            sources[0].is_interrupted = sources[1].is_interrupted = False

    for source in sources:
        if source.is_away:
            source.change()
        update(source.path, prune=True)
    try:
        found()
    except InputError as error:  # a folder was renamed before any of it was written
        update(forget=re.search(r"`craig index (.*?)`", str(error))[1].split())
    current = held(*(source.folder for source in sources))
    assert found() == current
    assert (update(sources[0].path, rebuild=True)["chunks"], found()) == (len(current), current)
