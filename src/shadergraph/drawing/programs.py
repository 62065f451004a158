"""The programs that were used last, by their source. Undoing an edit finds its program still here."""

from collections import OrderedDict

import moderngl

from shadergraph.drawing.mesh_buffers import Workbench
from shadergraph.drawing.meshes import MeshProgram
from shadergraph.drawing.program import Program
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.targets.live_mesh import MeshSource

KEPT_PROGRAMS = 16


class Programs:
    def __init__(self, context: moderngl.Context, unlocked: Unlocked) -> None:
        self._context, self._unlocked = context, unlocked
        self._kept: OrderedDict[str | MeshSource, Program | MeshProgram] = OrderedDict()
        self._bench: Workbench | None = None

    def __getitem__(self, source: str | MeshSource) -> Program | MeshProgram:
        if source not in self._kept:
            self._kept[source] = self._compile(source)
            if len(self._kept) > KEPT_PROGRAMS:
                self._kept.popitem(last=False)[1].release()
        self._kept.move_to_end(source)
        return self._kept[source]

    def draw(self, program: Program | MeshProgram) -> None:
        """Other threads run meanwhile."""
        if isinstance(program, Program):
            self._unlocked.draw(program)
        else:
            program.draw()

    def release(self) -> None:
        while self._kept:
            self._kept.popitem()[1].release()
        if self._bench:
            self._bench.release()
            self._bench = None

    def _compile(self, source: str | MeshSource) -> Program | MeshProgram:
        if isinstance(source, str):
            return self._unlocked.compile(self._context, source)
        self._bench = self._bench or Workbench(self._context)
        return MeshProgram(self._bench, self._unlocked, source)
