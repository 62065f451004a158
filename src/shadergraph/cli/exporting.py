"""Exports graph files, once or whenever they change. A problem with one never stops the others."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from shadergraph.compiler.analysis import Analysis
from shadergraph.document.assets import stamp
from shadergraph.document.exports import Destination, destinations
from shadergraph.document.graph import Graph
from shadergraph.document.reading import load
from shadergraph.problems import ShadergraphError, printable
from shadergraph.targets.engines import Target
from shadergraph.targets.shipping import Ledger, pack

_BETWEEN_LOOKS = 0.1


def print_shader(file: Path, target: Target) -> None:
    shader, *others = (shipment := pack(load(file), Path(file.stem + target.suffix), target.name)).files
    sys.stdout.buffer.write(shipment.contents[shader])
    sys.stdout.buffer.flush()
    for warning in shipment.warnings:
        print(printable(f"{file}: {warning}"), file=sys.stderr)
    if others:
        print(printable(f"{file}: Export to a file to get {', '.join(map(str, others))} too."), file=sys.stderr)


@dataclass
class Batch:
    plan: dict[Path, list[Destination]]
    """A graph with no destinations here goes to those that it remembers."""
    chosen: list[Path]
    """The file that -o names, if it names one."""
    keep: bool
    force: bool
    is_quiet: bool

    def __post_init__(self) -> None:
        self._stamps: dict[Path, dict[Path, object]] = {}
        """For each graph, the files that its last export read."""
        self._ledger = Ledger()
        self._has_failed = False

    def run(self) -> int:
        for file in self.plan:
            self._export(file)
        return int(self._has_failed)

    def watch(self) -> int:
        with suppress(KeyboardInterrupt):
            self.run()
            print("Watching for changes. Ctrl+C stops.", flush=True)
            before: dict[Path, object] = {}
            while True:
                time.sleep(_BETWEEN_LOOKS)
                for file, read in self._stamps.items():
                    now = {path: stamp(path) for path in read}
                    if read != now == before.get(file):  # A file that is still being written can wait.
                        self._export(file)
                    before[file] = now
        return 0

    def _export(self, file: Path) -> None:
        self._stamps[file] = {file: stamp(file)}
        with self._reporting(file):
            graph = load(file)
            analysis = Analysis(graph)
            self._stamps[file] |= analysis.stamps
            unread = [] if self.plan[file] else [each for path, each in graph.unread if path[0] == "exports"]
            if unread:
                raise ShadergraphError(*(problem for each in unread for problem in each.problems))
            # They are read once, so a change that arrives during a watch cannot send files elsewhere.
            self.plan[file] = self.plan[file] or [*destinations(graph).values()]
            if not self.plan[file]:
                raise ShadergraphError("It remembers no exports. Export it from the editor once, or use -o.")
            for destination in self.plan[file]:
                with self._reporting(file):
                    self._ship(file, graph, analysis, destination)

    def _ship(self, file: Path, graph: Graph, analysis: Analysis, destination: Destination) -> None:
        shipment = pack(graph, destination.path, destination.target, analysis)
        self._ledger.claim([*shipment.listings], f"{file} (as {destination.target})")
        self._ledger.claim([*shipment.images], str(file))  # One graph's targets can share its images.
        if self.keep:
            shipment = shipment.without(shipment.taken_companions())
        if not self.force:
            shipment.protect_others("Give the shader another name, or see --keep and --force.", self.chosen)
        written = shipment.write()
        if not self.is_quiet:
            news = f"wrote {', '.join(map(str, written))}" if written else f"{destination.path} is up to date"
            print(printable(f"{file}: {news}"), flush=True)

    @contextmanager
    def _reporting(self, file: Path) -> Iterator[None]:
        try:
            yield
        except ShadergraphError as error:
            self._has_failed = True
            print(error.in_file(file), file=sys.stderr, flush=True)
