"""What an update is to read and to remove. All that can be refused is refused here, before anything is written."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..errors import InputError
from .files import Scan, holders, readable
from .losses import EMPTY, vanished
from .manifest import Manifest
from .moves import find_successors, find_twins
from .reading import Chunker
from .restrictions import Restrictions, check_are_said, followed
from .stores import StoredFile

_MOST_NAMED = 10
_PRUNE = "If all that is meant to go, add --prune (in Python, prune=True)."


def _listed(sentences: Iterable[str]) -> str:
    told = list(sentences)
    return " ".join(told[:_MOST_NAMED]) + f" And {len(told) - _MOST_NAMED} more like these." * (len(told) > _MOST_NAMED)


@dataclass
class Plan:
    named: Mapping[str, str]  # each path as typed, and with its links followed
    scan: Scan
    roots: set[str]  # these are brought in line with the scan
    prune: bool  # whatever is gone from them is meant to go
    stored: dict[str, StoredFile] = field(default_factory=dict)
    leaving: set[str] = field(default_factory=set)  # the chunks below these go, but for those of scanned files
    twins: dict[str, str] = field(default_factory=dict)  # a stored file, and a new one with its bytes
    restrictions: Restrictions = field(default_factory=dict)
    carried: Restrictions = field(default_factory=dict)  # those that have come along with moved files

    def forget(self, manifest: Manifest, paths: Mapping[str, Set[str]]) -> None:
        """Each path comes with all its spellings. One that matches nothing is a typing mistake, and its text stays."""
        known = {*manifest.roots, *manifest.leaving, *manifest.unfinished, *self.stored}
        known |= {str(up) for place in known for up in Path(place).parents} if paths else set()
        for path, spellings in paths.items():
            meant = {*spellings, *(manifest.links[typed] for typed in spellings if typed in manifest.links)}
            if known.isdisjoint(meant):
                listed = ", ".join(manifest.roots[:5]) + ", ..." * (len(manifest.roots) > 5)
                raise InputError(f"The index holds nothing of {path} to forget. It was made from: {listed}.")
            self.leaving |= meant

    def settle(self, manifest: Manifest, chunker: Chunker, scan_more: Callable[[list[str]], Scan] | None) -> None:
        """Follow moves, and check the losses. With `scan_more`, every earlier root is brought in line too."""
        self.leaving |= {path for path in manifest.leaving if not holders(path, self.roots)}
        self.twins = find_twins(self.stored, self.scan, chunker)
        moved, doubtful = find_successors(manifest, self.stored, self.scan, self.named, self.twins, self.leaving)
        staying = [source for source in self.stored if not holders(source, self.leaving)]
        staying = [source for source in staying if source not in self.scan.gone]
        self.leaving |= {*moved, *doubtful}
        others = {root for root in manifest.roots if not holders(root, self.roots | self.leaving)}
        # A shell's `docs/*.md` names no file that is gone, but those that it names show that their folder is there.
        folders = {Path(root).parent for root in self.roots if root in self.scan.hashes}
        beside = {root for root in others if root in self.stored and Path(root).parent in folders}
        missing = {root for root in others if not Path(root).exists()}
        self.roots |= beside & missing
        scope = {*self.roots, *beside, *moved.values()}
        if scan_more:
            self.roots |= others
            self.scan = scan_more(sorted(self.roots - missing))
            staying = [source for source in staying if source not in self.scan.gone]
            self.twins = find_twins(self.stored, self.scan, chunker)
        self.carried = followed(manifest, self.stored.keys(), self.scan, moved | doubtful, self.twins)
        linked = {root: manifest.groups[typed] for typed, root in self.named.items() if typed in manifest.groups}
        self.restrictions = self.carried | manifest.groups | linked
        kinds = readable(chunker.converters)
        for source in staying:
            if Path(source).suffix.lower() not in kinds and holders(source, self.roots) and Path(source).is_file():
                self.scan.problems[source] = "a converter read it; index with the same indexer.converters"

        seen = replace(self.scan, hashes=dict.fromkeys(beside - missing, "there") | self.scan.hashes)
        if scan_more and (unnamed := vanished(staying, seen, others - beside, {}, self.twins)):
            raise InputError(
                f"{_listed(unnamed.values())} A rebuild reads every indexed folder, so nothing was changed. Bring the "
                "files back, or remove them first: with `craig index --forget`, or by naming their folder with --prune."
            )
        self._check(vanished(staying, seen, scope, moved, self.twins), doubtful, staying)

    def restrict(self, given: Restrictions) -> None:
        """What is given now replaces what a source's setting says, and that what was given before."""
        of_sources = {root: about.groups for root, about in self.scan.mirrors.items() if about.groups}
        named = {root: groups for root, groups in of_sources.items() if root in self.named.values()}
        self.restrictions = of_sources | self.restrictions | named | given
        self.carried = {path: groups for path, groups in self.carried.items() if path not in given}
        check_are_said(self.restrictions, self.scan)

    def _check(self, losses: Mapping[str, str], doubtful: Mapping[str, str], sources: list[str]) -> None:
        """One error has all that --prune would remove."""
        if self.prune or not (losses or doubtful):
            return
        sizes = Counter(root for source in sources for root in holders(source, doubtful.keys()))
        versions = (
            f"{new} looks like another version of {old}, which has {sizes[old]} file{'s' * (sizes[old] != 1)} in the "
            f"index{' and is now missing' * (not Path(old).exists())}."
            for old, new in sorted(doubtful.items())
        )
        away = " A disk that is away looks the same." * bool(losses)
        both = " To keep both versions, name both in one command." * bool(doubtful)
        raise InputError(f"{_listed([*losses.values(), *versions])}{away} Nothing was changed. {_PRUNE}{both}")

    def objection_to(self, emptied: Set[str]) -> InputError | None:
        """Files that have lost their text show only when they are read. A broken export leaves many such."""
        seen = replace(self.scan, hashes=self.scan.hashes | dict.fromkeys(emptied, EMPTY))
        sources = (source for source in self.stored if source in self.scan.hashes)
        if self.prune or not emptied or not (losses := vanished(sources, seen, self.roots, {}, {})):
            return None
        return InputError(f"{_listed(losses.values())} They hold no text, and their old chunks stay. {_PRUNE}")
